"""The GM's view of the whole scene."""
