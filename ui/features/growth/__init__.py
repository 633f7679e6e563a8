"""The sheet's tabs for talents and spells, and for experience."""
