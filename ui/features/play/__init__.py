"""What is done to characters and to the clock in play, and the popovers that ask for the details."""
