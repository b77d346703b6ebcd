"""Turns the counts from many games into estimates and comparisons."""
