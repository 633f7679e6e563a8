"""The manual, the rules, the list of keys and the About box."""
