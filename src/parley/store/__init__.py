"""Keeps the rooms' logs and the workshop's work in a database, without knowing what they mean."""
