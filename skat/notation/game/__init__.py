"""Reading one line as a game: it is either proved word by word, or its possible bookings are offered."""
