"""How a round plays and pays: house rules, Bock, penalties and money."""
