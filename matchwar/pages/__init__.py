"""Pages and pictures. Their templates, styles and scripts are the files beside these modules."""
