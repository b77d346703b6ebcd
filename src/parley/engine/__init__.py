"""Defines what a game is, and how a match is played and recorded. It has no I/O and no clock."""
