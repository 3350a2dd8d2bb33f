"""The game itself. Nothing here imports any other part of the engine."""
