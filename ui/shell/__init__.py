"""Start-up, the window and its menus: the only part that knows every feature."""
