"""Reads one line as a game. The line is either proved word by word, or its possible bookings are offered."""
