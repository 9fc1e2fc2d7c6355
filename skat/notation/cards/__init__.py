"""Reading cards, a question about a hand, and an auction."""
