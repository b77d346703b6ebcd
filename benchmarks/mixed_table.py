"""A Torrent bot for `parley simulate --bots`, which shows what each preference is worth in skilled hands."""

from typing import Any

from parley.bots.search import SearchBot, playouts
from parley.engine.chance import RandomChance
from parley.engine.registry import find_game
from parley.games.torrent.bots.probes import PROBES
from parley.kit import Action, Observation

PLAYOUTS = 30


class Search:
    """Chance picks its number of kinds, as for `prefer_any`. After that, it plays as the search bot."""

    def __init__(self, seed: int) -> None:
        chance = RandomChance(seed)
        self._preferring = PROBES["prefer_any"](chance)
        self._playing = SearchBot(find_game("torrent"), chance, playouts(PLAYOUTS))

    def choose(self, observation: Observation[Any, Any]) -> Action:
        return (self._preferring if observation.view.phase == "prefer" else self._playing).choose(observation)
