"""The exact solver's parts. elastic_net_path.py says in which order to read them."""
