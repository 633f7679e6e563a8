"""Making a character on one short page."""
