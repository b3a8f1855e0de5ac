"""A file into cells, cells into columns, the splits and the report."""
