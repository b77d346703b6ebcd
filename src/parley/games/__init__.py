"""The games that come with Parley. Each registers through the `parley.games` entry point."""
