"""Showing and changing a round's house rules."""
