"""The sheet's Notes tab."""
