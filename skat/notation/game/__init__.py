"""Reads one line as a game.

A line is booked at once only if every word is understood and it has a single meaning. Otherwise, the bookings that it
may mean are offered as buttons. `reader.py` is the place to start.
"""
