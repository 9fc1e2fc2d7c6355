"""What a game, a bid or a hand is worth: /wert, /reizen and /blatt."""
