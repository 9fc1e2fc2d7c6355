"""What every command stands on: the request, replies, buttons and questions."""
