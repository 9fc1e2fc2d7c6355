"""The club evening: several lists as one tournament."""
