"""Talking to the bot without a command."""
