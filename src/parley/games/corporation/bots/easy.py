"""A bot for a first game. Purely random play would spend all on other people's land, and be no rival."""

from parley.games.corporation.rules.actions import END_TURN, Attack, Buy, Improve
from parley.games.corporation.views import CorporationObservation
from parley.kit import Action, Chance


class EasyBot:
    """Buys land at random, and now and then builds or attacks. It holds no events and makes no deals."""

    def __init__(self, chance: Chance) -> None:
        self._chance = chance

    def choose(self, observation: CorporationObservation) -> Action:
        choices = observation.choices()
        if observation.view.conquest:
            return self._chance.pick(choices[: len(choices) // 2 + 1])
        for kind, one_in in ((Improve, 4), (Buy, 1), (Attack, 3)):
            if (of_kind := [each for each in choices if type(each) is kind]) and self._chance.roll(
                one_in
            ) == 1:
                return self._chance.pick(of_kind)
        return END_TURN
