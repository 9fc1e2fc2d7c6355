"""A chat's players and their accounts."""
