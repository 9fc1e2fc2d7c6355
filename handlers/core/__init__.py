"""What every command stands on: messages in and out, the turn, and questions."""
