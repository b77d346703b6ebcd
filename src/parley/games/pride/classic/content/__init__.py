"""What a designer can change: the board and the deck, with their readers."""
