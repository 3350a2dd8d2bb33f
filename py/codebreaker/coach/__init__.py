"""What a player could have known, and how good each guess was."""
