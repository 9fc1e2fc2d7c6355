"""German for what several commands show: causes, games, tables."""
