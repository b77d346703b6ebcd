"""What a game is, and how a match of one is played and recorded. No I/O and no clock."""
