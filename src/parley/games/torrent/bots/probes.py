"""Bots that prefer a set number of kinds, so that the lab can measure what each number is worth."""

from collections.abc import Callable, Sequence
from functools import partial

from parley.engine.parts import Bot
from parley.games.torrent.bots.steady import SteadyBot
from parley.games.torrent.content.files import KINDS
from parley.games.torrent.rules.legality import PREFERENCES
from parley.games.torrent.views import Layout, View
from parley.kit import Action, Chance, Observation

LENGTHS = range(1, len(KINDS) + 1)


class SetPreference(SteadyBot):
    """Prefers one of the given numbers of kinds, whatever they pay, and then plays as the steady bot."""

    def __init__(self, lengths: Sequence[int], chance: Chance) -> None:
        super().__init__(chance)
        self._lengths = lengths

    def choose(self, observation: Observation[View, Layout]) -> Action:
        if observation.view.phase != "prefer":
            return super().choose(observation)
        length = self._chance.pick(self._lengths)
        return self._chance.pick([each for each in PREFERENCES if len(each.kinds) == length])


PROBES: dict[str, Callable[[Chance], Bot]] = {
    **{f"prefer{length}": partial(SetPreference, [length]) for length in LENGTHS},
    "prefer_any": partial(SetPreference, LENGTHS),
}
