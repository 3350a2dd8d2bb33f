"""Choosing the next guess."""
