"""Choosing and removing a portrait."""
