"""What the bot explains: its commands, the rules, and what it stores."""
