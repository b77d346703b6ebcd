"""Reads and writes a game's content and options as files that people edit. See docs/content.md."""

from parley.content.folders import read_folder

__all__ = ["read_folder"]
