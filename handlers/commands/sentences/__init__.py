"""The plain German sentences that mean each command. The bot learns from them what a new sentence asks for."""
