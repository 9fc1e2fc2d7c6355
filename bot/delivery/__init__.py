"""Between Telegram and the handlers: every update exactly once and in order, every answer in the end."""
