"""The `code-breaker` command: serve the game, or write its site for a static host."""
