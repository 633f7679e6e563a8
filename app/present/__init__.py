"""Rows and sentences that the screen and the printouts share."""
