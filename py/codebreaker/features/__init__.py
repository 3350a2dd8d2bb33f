"""One module for each thing that a player would call a feature. app/features.py lists them."""
