"""The sheet's Gear tab."""
