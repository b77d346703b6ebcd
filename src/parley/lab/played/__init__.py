"""Gathers the games that were really played, and studies them as the lab studies its own."""
