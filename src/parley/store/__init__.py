"""Keeps the logs of tables and classes in a database, without knowing what their entries mean."""
