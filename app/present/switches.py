"""A campaign's rules in words."""


def setting(value: object) -> str:
    """The value of a campaign rule."""
    return ("on" if value else "off") if isinstance(value, bool) else str(value)
