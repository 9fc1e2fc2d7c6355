"""Learning from example sentences what a new one is most like."""
