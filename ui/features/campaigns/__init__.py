"""Saving, backups, and opening, making and deleting campaigns."""
