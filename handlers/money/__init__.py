"""Who owes what, and what is in the tin."""
