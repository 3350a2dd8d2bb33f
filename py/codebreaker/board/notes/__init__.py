"""The player's grid of notes."""
