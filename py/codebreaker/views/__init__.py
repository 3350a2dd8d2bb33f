"""What the page draws, built from games and from what the coach found."""
