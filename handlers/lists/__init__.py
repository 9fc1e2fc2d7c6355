"""What several topics do with a list: finding, opening and closing it, its keypad and its result."""
