"""One character's live sheet."""
