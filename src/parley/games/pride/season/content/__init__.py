"""What a designer can change: the numbers, board, cards and suitors, with their readers."""
