"""The one error that is meant for the user's eyes."""


class UserError(ValueError):
    """Something was refused and nothing changed. The message says why, in a GM's words."""
