"""Finding a command, a character or a condition by typing."""
