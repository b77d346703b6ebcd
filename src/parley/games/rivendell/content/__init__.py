"""What a designer can change: the options, and the data files with their readers."""
