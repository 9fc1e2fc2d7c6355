"""Keeping the list: opening, booking, the keypad, corrections, seats and standings."""
