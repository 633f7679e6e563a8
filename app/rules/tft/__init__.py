"""The Fantasy Trip: roll d6s under a target, and take hits against ST."""
