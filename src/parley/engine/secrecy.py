"""Decides whether a bot may be given a game's whole history.

`has_secrets=False` is not enough, since a deck that is shuffled face down is hidden from everyone alike. So a
few random games are also played again with one die or one choice changed. If a seat cannot see the change
when it is made, but can later, then the game hid it.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, get_args

import msgspec

from parley.engine.chance import Chance, RandomChance, RecordingChance
from parley.engine.game import AnyGame
from parley.engine.parts import Event, Options, discard_event
from parley.engine.record import RecordedStep
from parley.engine.tactics import Tactics

TRIAL_GAMES = 3
TRIAL_STEPS = 50
MOST_CHANGED_OUTCOMES = 64


def imagines(game: AnyGame) -> bool:
    """Whether the game has an `imagine` of its own, and so no use for a history."""
    return game.tactics is not None and game.tactics.imagine is not Tactics.imagine


def is_searchable(game: AnyGame) -> bool:
    return imagines(game) or gives_history(game, game.about.usual_seats, game.options_type())


def gives_history(game: AnyGame, seats: int, options: Options) -> bool:
    if game.about.has_secrets or imagines(game):
        return False
    return _hides_nothing(game, seats, msgspec.json.encode(options))


@lru_cache(maxsize=256)
def _hides_nothing(game: AnyGame, seats: int, options: bytes) -> bool:
    """The options come as JSON, since they need not be hashable."""
    try:
        if any(kind.sealed_until for kind in get_args(game.action_type) or [game.action_type]):
            return False
        chosen = msgspec.json.decode(options, type=game.options_type)
        return not any(_Trial(game, seats, chosen, seed).finds_a_secret() for seed in range(TRIAL_GAMES))
    except Exception:  # Rules that fail here fail again in play, where that is reported.
        return False


class ChangedChance(Chance):
    """Gives the listed outcomes, except that the one at `place` moves on by one."""

    def __init__(self, outcomes: Sequence[int], place: int | None) -> None:
        self._outcomes, self._place, self._drawn = outcomes, place, 0

    def between(self, low: int, high: int) -> int:
        place, self._drawn = self._drawn, self._drawn + 1
        outcome = self._outcomes[place] if place < len(self._outcomes) else low
        return low + (outcome - low + (place == self._place)) % (high - low + 1)


class _Trial:
    """One random game, and what each seat saw of each step."""

    def __init__(self, game: AnyGame, seats: int, options: Options, seed: int) -> None:
        self._game, self._seats, self._options = game, seats, options
        self._chance = chance = RandomChance(seed)
        dice, events = RecordingChance(chance), list[Event]()
        state = game.setup(seats, options, game.rules_version, dice, events.append)
        self._setup = dice.outcomes
        self._steps: list[RecordedStep] = []
        self._sights = [self._seen(state, events)]
        while (waiting := game.to_act(state)) and len(self._steps) < TRIAL_STEPS:
            action, dice, events = (
                chance.pick(game.legal_actions(state, waiting[0])),
                RecordingChance(chance),
                [],
            )
            game.apply(state, waiting[0], action, dice, events.append)
            self._steps.append(RecordedStep(waiting[0], action, tuple(dice.outcomes)))
            self._sights.append(self._seen(state, events))

    def _seen(self, state: Any, events: Sequence[Event]) -> list[bytes]:
        game = self._game
        public = game.to_act(state), game.layout(state), game.result(state)
        return [
            msgspec.json.encode(
                [
                    public,
                    game.view(state, seat),
                    list(game.legal_actions(state, seat)),
                    [event for event in events if event.is_known_to(seat)],
                ]
            )
            for seat in range(self._seats)
        ]

    def finds_a_secret(self) -> bool:
        return any(self._was_hidden(*change) for change in self._changes())

    def _changes(self) -> Iterator[tuple[Any, list[Event], int]]:
        """Yields each changed state, with the events that led to it and the number of steps played."""
        game, events = self._game, list[Event]()

        def set_up(place: int | None) -> Any:
            dice = ChangedChance(self._setup, place)
            return game.setup(self._seats, self._options, game.rules_version, dice, events.append)

        for place in range(min(len(self._setup), MOST_CHANGED_OUTCOMES)):
            events = []
            yield set_up(place), events, 0
        state = set_up(None)
        for played, step in enumerate(self._steps, 1):
            assert step.seat is not None
            changes: list[tuple[Any, int | None]] = [
                (self._chance.pick(game.legal_actions(state, step.seat)), None)
            ]
            changes += [(step.action, place) for place in range(min(len(step.chance), MOST_CHANGED_OUTCOMES))]
            for action, changed_place in changes:
                twin, events = game.clone(state), []
                game.apply(twin, step.seat, action, ChangedChance(step.chance, changed_place), events.append)
                if action != step.action or changed_place is not None:
                    yield twin, events, played
            game.apply(state, step.seat, step.action, ChangedChance(step.chance, None), discard_event)

    def _was_hidden(self, twin: Any, events: list[Event], played: int) -> bool:
        sights = zip(self._seen(twin, events), self._sights[played], strict=True)
        unaware = [seat for seat, (changed, real) in enumerate(sights) if changed == real]
        if not unaware or len(unaware) < self._seats:
            return bool(unaware)  # Some know what others do not.
        for step, real in zip(self._steps[played:], self._sights[played + 1 :], strict=True):
            assert step.seat is not None
            events = []
            self._game.apply(twin, step.seat, step.action, ChangedChance(step.chance, None), events.append)
            if self._seen(twin, events) != real:
                return True
        return False
