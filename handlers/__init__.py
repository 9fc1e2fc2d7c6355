"""The conversation: a folder per topic, above `lists/` and `core/`, which they share."""
