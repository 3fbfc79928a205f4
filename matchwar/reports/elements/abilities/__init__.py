"""Reports on what creatures can do."""
