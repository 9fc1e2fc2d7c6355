"""The conversation: each command reads its words, calls the rules and the store, and answers in German."""
