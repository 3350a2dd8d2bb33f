"""Saved records and their formats. docs/formats.md describes them."""
