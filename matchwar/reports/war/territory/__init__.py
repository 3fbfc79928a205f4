"""Reports on lands, patents and marches."""
