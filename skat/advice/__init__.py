"""What a hand of cards allows, and what it is worth."""
