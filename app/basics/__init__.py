"""What every layer uses: records, dice, game time, words and text."""
