"""The editors for what seldom changes: a character's numbers, an item, a talent, a spell or a skill."""
