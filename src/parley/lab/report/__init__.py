"""Writes the results as sentences, for a terminal, a page or JSON."""
