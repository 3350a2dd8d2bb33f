"""What every guessing game shares: moves, notes, hints and endings."""
