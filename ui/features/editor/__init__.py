"""The editor for a whole character."""
