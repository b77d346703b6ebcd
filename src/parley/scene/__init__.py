"""Lets a game describe its table in Python, as parts that the browser draws and the printer prints."""
