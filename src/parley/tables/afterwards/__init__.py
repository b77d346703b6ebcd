"""What follows a finished game: its ratings, and playing on from one of its positions."""
