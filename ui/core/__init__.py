"""What every feature is given: the controller, the commands and the context."""
