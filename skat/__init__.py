"""The game itself: pure functions and frozen values, without any input, output or clock."""
