"""A game's cards, prices or map: custom versions of them, changed numbers, and their layout as sheets."""
