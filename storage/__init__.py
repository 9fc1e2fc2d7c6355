"""SQLite. All SQL is here, and every query is bound to one group."""
