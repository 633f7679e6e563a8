"""AD&D: roll a d20 against an armour class, and lose hit points."""
