"""Torrent Pirates, by Matt Saunders."""

from parley.games.torrent.game import Torrent

TORRENT = Torrent()
