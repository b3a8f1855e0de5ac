"""What the public modules are made of. Import those, since names here may change."""
