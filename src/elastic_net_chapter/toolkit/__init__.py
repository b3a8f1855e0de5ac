"""What the pages' own code is written with."""
