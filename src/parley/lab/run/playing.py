"""Plays one game between bots. No record is kept unless one is asked for."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import repeat
from operator import is_
from typing import Any, cast

from msgspec import Struct, structs

from parley.bots import RandomBot
from parley.engine.chance import Chance, RandomChance, RecordingChance
from parley.engine.errors import IllegalAction, ParleyError, blame
from parley.engine.game import AnyGame
from parley.engine.memories import Memories
from parley.engine.parts import (
    Action,
    Announce,
    Event,
    InterjectingBot,
    Observation,
    Options,
    PlanningBot,
    Result,
    discard_event,
)
from parley.engine.record import MAX_STEPS, History, RecordedStep
from parley.engine.rules import Rules
from parley.engine.secrecy import gives_history
from parley.lab.run.players import BotFactory
from parley.lab.run.watching import Watcher

Apply = Callable[[Any, int, Action, Chance, Announce], None]


class PlayedGame(Struct, frozen=True):
    steps: int
    result: Result | None
    """This is `None` if the game was cut off at the length of the longest record."""
    watcher: Watcher | None


@dataclass
class Notes:
    """What a game's record needs."""

    setup: tuple[int, ...] = ()
    steps: list[RecordedStep] = field(default_factory=list)


def _noting(apply: Apply, note: Callable[[RecordedStep], None]) -> Apply:
    def apply_and_note(state: Any, seat: int, action: Action, chance: Chance, announce: Announce) -> None:
        apply(state, seat, action, dice := RecordingChance(chance), announce)
        note(RecordedStep(seat, action, tuple(dice.outcomes)))

    return apply_and_note


class Historian:
    """Keeps a game's history for its bots, if they may have one."""

    def __init__(self, game: AnyGame, seats: int, options: Options, setup: Sequence[int]) -> None:
        self.seats = seats
        self.history: History | None = None
        if gives_history(game, seats, options):
            self.history = History(seats, options, game.rules_version, tuple(setup), ())

    def noting(self, apply: Apply) -> Apply:
        def note(step: RecordedStep) -> None:
            assert self.history
            self.history = structs.replace(self.history, steps=(*self.history.steps, step))

        return _noting(apply, note) if self.history else apply


class BotSeat:
    """Shows a bot only what it may know, and holds it to the rules."""

    def __init__(
        self,
        game: AnyGame,
        state: Any,
        seat: int,
        name: str,
        make: BotFactory,
        bot_chance: Chance,
        memories: Memories,
        historian: Historian,
        watcher: Watcher | None,
    ) -> None:
        self._game, self._state, self._seat, self._name = game, state, seat, name
        self._layout, self._memories = game.layout(state), memories
        self._historian, self._watcher = historian, watcher
        try:
            self._bot = make(bot_chance)
        except (Exception, SystemExit) as error:
            raise ParleyError(f"The bot {name} could not be made: {blame(error)}") from None
        self._follow_plan = self._bot.follow_plan if isinstance(self._bot, PlanningBot) else None
        self._interject = self._bot.interject if isinstance(self._bot, InterjectingBot) else None

    def choose(self) -> Action:
        if self._follow_plan and (planned := self._follow_plan(self._memories.uncopied(self._seat))):
            try:
                self._game.check(self._state, self._seat, planned)
                return planned
            except IllegalAction:
                pass  # The bot plans afresh.
        action = self._ask(self._bot.choose, could_wait=False)
        if action is None:
            raise ParleyError(f"The bot {self._name} returned None. It must return an action.")
        return action

    def interject(self) -> Action | None:
        return self._ask(self._interject, could_wait=True) if self._interject else None

    def _ask(self, decide: Callable[[Observation[Any, Any]], object], could_wait: bool) -> Action | None:
        game, state, seat = self._game, self._state, self._seat
        legal = game.legal_actions(state, seat)
        observation = Observation(
            seat,
            game.view(state, seat),
            self._layout,
            list(legal),
            self._memories.of(seat),
            self._historian.seats,
            self._historian.history,
        )
        try:
            if (answer := decide(observation)) is None:
                return None
            if any(map(is_, legal, repeat(answer))):  # The rules made this very object, so it needs no check.
                action = cast(Action, answer)
            else:
                action = game.read_action(answer)
                game.check(state, seat, action)
        except (Exception, SystemExit) as error:
            raise ParleyError(f"The bot {self._name} failed in seat {seat}: {blame(error)}") from None
        if self._watcher:
            self._watcher.see_choice(observation, action, could_wait)
        return action


class RandomBotSeat:
    """Chooses as the random bot does, but saves time by not building a view."""

    def __init__(self, game: AnyGame, state: Any, seat: int, bot_chance: Chance) -> None:
        legal_actions, pick = game.legal_actions, bot_chance.pick
        self.choose: Callable[[], Action] = lambda: pick(legal_actions(state, seat))
        self.interject: Callable[[], Action | None] = lambda: pick([None, *legal_actions(state, seat)])


def _both(first: Announce, second: Announce) -> Announce:
    def announce(event: Event) -> None:
        first(event)
        second(event)

    return announce


def play(
    game: AnyGame,
    options: Options,
    bots: Sequence[str],
    factories: Mapping[str, BotFactory],
    seed: int,
    studied: bool,
    notes: Notes | None = None,
) -> PlayedGame:
    # The bots have their own source, so that two variants meet the same dice whatever the bots do.
    dice, bot_chance = RandomChance(seed), RandomChance(seed + 1)
    memories, opening = Memories(len(bots)), RecordingChance(dice)
    state = game.setup(len(bots), options, game.rules_version, opening, memories.add)
    historian = Historian(game, len(bots), options, opening.outcomes)
    watcher = Watcher(game, state) if studied else None
    seats = [
        RandomBotSeat(game, state, seat, bot_chance)
        if factories[name] is RandomBot
        else BotSeat(game, state, seat, name, factories[name], bot_chance, memories, historian, watcher)
        for seat, name in enumerate(bots)
    ]
    to_act, interjectors = game.to_act, game.interjectors
    has_interjections = type(game).interjectors is not Rules.interjectors  # This spares most games a call.
    apply: Apply = watcher.apply if watcher else game.apply
    announce = watcher.study.see_event if watcher else discard_event
    if any(isinstance(seat, BotSeat) for seat in seats):
        apply = historian.noting(apply)
        announce = _both(announce, memories.add) if watcher else memories.add
    if notes:
        notes.setup, apply = tuple(opening.outcomes), _noting(apply, notes.steps.append)
    for steps in range(MAX_STEPS):
        if not (waiting := to_act(state)):
            return PlayedGame(steps, game.result(state), watcher)
        for seat in interjectors(state) if has_interjections else ():
            if (action := seats[seat].interject()) is not None:
                break
        else:
            seat = waiting[0]
            action = seats[seat].choose()
        apply(state, seat, action, dice, announce)
    return PlayedGame(MAX_STEPS, game.result(state), watcher)
