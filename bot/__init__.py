"""The process: command line, settings, delivery of updates and answers, and the terminal chat."""
