"""A game's content and options as a folder of files that people edit. docs/content.md describes it."""

from parley.content.folders import read_folder

__all__ = ["read_folder"]
