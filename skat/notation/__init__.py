"""German as people type it: games, cards, auctions, names, dates and settings."""
