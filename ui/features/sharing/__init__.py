"""Handing characters over: export, import, copy and paste."""
