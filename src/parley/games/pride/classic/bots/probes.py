"""The steady bot with one habit changed, to measure what each kind of decision is worth."""

from collections.abc import Callable

from parley.engine.parts import Bot
from parley.games.pride.classic.bots.steady import RaceObservation, SteadyBot
from parley.games.pride.classic.rules.actions import Target
from parley.kit import Action, Chance


class Spendthrift(SteadyBot):
    """Plays her forward cards before her next roll, wherever they lead."""

    def choose(self, observation: RaceObservation) -> Action:
        if observation.view.awaited == "roll":
            return self.interject(observation) or observation.choices()[-1]
        return super().choose(observation)


class Bully(SteadyBot):
    """Picks on whoever is last."""

    def choose(self, observation: RaceObservation) -> Action:
        targets = [choice for choice in observation.choices() if isinstance(choice, Target)]
        if targets:
            return min(targets, key=lambda target: observation.view.positions[target.seat])
        return super().choose(observation)


class Flincher(SteadyBot):
    """Uses a shield on the first penalty, however slight."""

    def choose(self, observation: RaceObservation) -> Action:
        return observation.choices()[0] if observation.view.threat else super().choose(observation)


PROBES: dict[str, Callable[[Chance], Bot]] = {
    "spendthrift": Spendthrift,
    "bully": Bully,
    "flincher": Flincher,
}
