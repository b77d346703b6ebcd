"""Searches for the settings that best meet a designer's goals."""
