"""Bringing characters and conditions in: reading stat blocks, previewing and merging."""
