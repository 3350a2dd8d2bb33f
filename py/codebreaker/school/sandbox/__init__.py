"""What runs a pupil's program. The build ships it to the sandbox only, and not to the engine."""
