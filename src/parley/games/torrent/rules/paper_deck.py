"""A deck of files, for playing on paper."""

from itertools import chain, product
from math import ceil

from parley.games.torrent.content.files import KINDS, TITLES, File, draw_files
from parley.games.torrent.rules.state import Network
from parley.kit import ScriptedChance


def fair_deck(network: Network) -> list[File]:
    """The deck has every kind and size equally often, and lasts a whole draft without reshuffling."""
    options = network.options
    sizes = range(options.smallest_file, options.largest_file + 1)
    every_draw = list(product(range(len(KINDS)), sizes))
    shown = network.draft_rounds * (network.seats + options.spare_files)
    draws = sorted(every_draw * ceil(shown / len(every_draw)))
    chance = ScriptedChance(chain.from_iterable(draws))
    return draw_files(range(len(draws)), options, chance, set(), network.titles or TITLES)
