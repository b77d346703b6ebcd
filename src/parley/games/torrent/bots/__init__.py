"""The game's own bots, and what the search bot needs to play it."""
