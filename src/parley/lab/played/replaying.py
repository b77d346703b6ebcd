"""Replays a real game under the eyes that watch the lab's own."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from parley.engine.chance import ScriptedChance
from parley.engine.errors import ParleyError
from parley.engine.game import AnyGame
from parley.engine.match import resume
from parley.engine.parts import Action, discard_event
from parley.engine.study import Study
from parley.lab.played.records import PlayedRecord, TakeBack
from parley.lab.run.playing import PlayedGame
from parley.lab.run.watching import Watcher


class DiscreetStudy(Study[Any, Action]):
    """Stands in for the study of a game whose secrets outlast it. It notes the length, and nothing else."""

    def __init__(self, game: AnyGame, state: Any) -> None:
        super().__init__(game, state)
        self._own = game.study(game, state)

    def elapsed(self) -> int:
        self._own.actions_seen = self.actions_seen
        return self._own.elapsed()

    def move_name(self, seat: int, action: Action) -> str:
        return "Any decision"


class Replayed(Struct, frozen=True):
    played: PlayedGame
    moves: list[str | None]
    """What the game calls each step. The host's have no name."""
    taken_back: list[str]


def replayed(record: PlayedRecord) -> Replayed:
    """Raises ParleyError if the rules refuse the record, or if it is unfinished."""
    match = resume(record)
    if match.result is None:
        raise ParleyError("The game is unfinished.")
    game = match.game
    state = game.setup(match.seats, match.options, match.rules, ScriptedChance(record.setup), discard_event)
    watcher = Watcher(game, state, DiscreetStudy if game.about.secrets_outlast_game else None)
    study, moves, taken_back = watcher.study, list[str | None](), list[str]()
    regrets: dict[int, list[TakeBack]] = {}
    for each in record.table.taken_back if record.table else ():
        regrets.setdefault(each.step, []).append(each)
    for number, step in enumerate(match.steps):
        taken_back += _names_of(regrets.get(number, ()), game, study, match.seats)
        chance = ScriptedChance(step.chance)
        if step.seat is None:
            moves.append(None)
            game.table_policy.apply_host(state, step.action, chance, study.see_event)
        else:
            moves.append(study.move_name(step.seat, step.action))
            watcher.apply(state, step.seat, step.action, chance, study.see_event)
    return Replayed(PlayedGame(len(match.steps), match.result, watcher), moves, taken_back)


def _names_of(moves: Sequence[TakeBack], game: AnyGame, study: Study[Any, Any], seats: int) -> list[str]:
    names = []
    for move in moves:
        try:
            if move.seat not in range(seats):
                continue
            action = game.read_action(move.action)
            game.check(study.state, move.seat, action)
            names.append(study.move_name(move.seat, action))
        except ParleyError:  # The moves before it were taken back too, so it no longer fits the position.
            names.append("Another move")
    return names
