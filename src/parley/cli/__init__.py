"""Implements the `parley` command."""
