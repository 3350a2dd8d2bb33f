"""Hints and solutions. Most games start without them, so they are imported when first asked for."""
