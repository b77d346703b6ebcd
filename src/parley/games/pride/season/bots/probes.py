"""The steady bot with one habit changed, to measure what each kind of decision is worth."""

from collections.abc import Callable

from parley.engine.parts import Bot
from parley.games.pride.season.bots.steady import SeasonBot, SeasonObservation
from parley.games.pride.season.rules.actions import DECLINE, Challenge
from parley.kit import Action, Chance


class Spendthrift(SeasonBot):
    """Always walks as far as she can."""

    def choose(self, observation: SeasonObservation) -> Action:
        return (
            observation.choices()[-1] if observation.view.awaited == "walk" else super().choose(observation)
        )


class Bully(SeasonBot):
    """Always challenges whoever has the fewest points."""

    def choose(self, observation: SeasonObservation) -> Action:
        challenges = [choice for choice in observation.choices() if isinstance(choice, Challenge)]
        if challenges:
            return min(challenges, key=lambda challenge: observation.view.scores[challenge.seat])
        return super().choose(observation)


class Flincher(SeasonBot):
    """Never dares."""

    def choose(self, observation: SeasonObservation) -> Action:
        return DECLINE if observation.view.awaited in ("answer", "defend") else super().choose(observation)


PROBES: dict[str, Callable[[Chance], Bot]] = {
    "spendthrift": Spendthrift,
    "bully": Bully,
    "flincher": Flincher,
}
