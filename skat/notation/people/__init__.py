"""Reading who is meant: names, their parts, and the mark of a guest."""
