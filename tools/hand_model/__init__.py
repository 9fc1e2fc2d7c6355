"""Teaches and measures the model behind /blatt. docs/hand-strength.md has the method."""
