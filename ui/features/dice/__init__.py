"""Rolling any dice, from the top bar."""
