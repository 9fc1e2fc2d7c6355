"""An evening at one table: opening, booking, corrections, seats, standings and the end."""
