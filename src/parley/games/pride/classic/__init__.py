"""The classic edition: the race to the altar, as its designers wrote it."""
