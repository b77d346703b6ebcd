"""Bots that play like `steady` but do without one kind of move, to measure what that kind is worth."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec import structs

from parley.bots import USUAL_BOT
from parley.engine.chance import Chance
from parley.engine.game import AnyGame
from parley.engine.parts import Action, InterjectingBot, Observation
from parley.engine.study import MoveKind, action_types
from parley.lab.run.job import Variant

PREFIX = "no_"


def _is_a(action_type: type[Action]) -> MoveKind:
    return lambda observation, action: type(action) is action_type


def _types_as_kinds(game: AnyGame) -> dict[str, MoveKind]:
    return {name: _is_a(action_type) for name, action_type in action_types(game).items()}


def move_kinds(game: AnyGame) -> dict[str, MoveKind]:
    """The kinds that a report asks about: those that the game names, or else its types of action."""
    return dict(game.study.move_kinds) or _types_as_kinds(game)


class AbstainingBot:
    """It makes a move of its kind only when the rules leave it nothing else."""

    def __init__(self, game: AnyGame, kind: MoveKind, chance: Chance) -> None:
        self._steady, self._kind, self._chance = game.bots[USUAL_BOT](chance), kind, chance

    def _narrowed(self, observation: Observation[Any, Any]) -> Observation[Any, Any]:
        allowed = [action for action in observation.legal_actions if not self._kind(observation, action)]
        return structs.replace(observation, legal_actions=allowed)

    def choose(self, observation: Observation[Any, Any]) -> Action:
        narrowed = self._narrowed(observation)
        if not narrowed.legal_actions:
            return self._steady.choose(observation)
        action = self._steady.choose(narrowed)
        # A bot may work out its move without looking at the legal ones.
        return self._chance.pick(narrowed.legal_actions) if self._kind(observation, action) else action

    def interject(self, observation: Observation[Any, Any]) -> Action | None:
        if not isinstance(self._steady, InterjectingBot):
            return None
        action = self._steady.interject(self._narrowed(observation))
        return None if action is None or self._kind(observation, action) else action


def abstainers(game: AnyGame) -> dict[str, Callable[[Chance], AbstainingBot]]:
    def factory(kind: MoveKind) -> Callable[[Chance], AbstainingBot]:
        return lambda chance: AbstainingBot(game, kind, chance)

    kinds = _types_as_kinds(game) | move_kinds(game)
    return {PREFIX + name: factory(kind) for name, kind in kinds.items()}


def one_among(variant: Variant, one: str, others: str) -> Variant:
    """Returns the variant with one bot at a table of another."""
    return structs.replace(variant, bots=(one, *[others] * (variant.seats - 1)))


def probes_of(variant: Variant, kinds: Iterable[str]) -> tuple[Variant, ...]:
    return tuple(one_among(variant, PREFIX + kind, USUAL_BOT) for kind in kinds)
