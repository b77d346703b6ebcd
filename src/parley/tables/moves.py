"""Decisions during a game: moves, take-backs, pauses and the clock."""

from collections.abc import Iterator
from typing import assert_never

from parley.engine.errors import IllegalAction
from parley.engine.parts import Action, to_json
from parley.rooms import log
from parley.rooms.commands import ExtendClock, Pause
from parley.rooms.refusal import Refusal
from parley.rooms.state import Actor
from parley.tables import commands, facts
from parley.tables.facts import Fact, Mover
from parley.tables.play import Play
from parley.tables.table import Table


def decide(table: Table, actor: Actor, command: commands.PlayCommand) -> Iterator[Fact]:
    match command:
        case commands.Move() | commands.MoveRun():
            seat = _seat_of(actor)
            if actor.hosts and table.status == "playing" and not table.host_played:
                yield facts.HostPlayed()
            try:
                if isinstance(command, commands.Move):
                    yield _move(table, seat, command)
                else:
                    yield from _run(table, seat, command)
            except IllegalAction as error:
                yield log.Refused("illegal_action", str(error))
            except Refusal as refusal:
                yield log.Refused(refusal.code, str(refusal))
        case commands.TakeBack():
            seat = _seat_of(actor)
            steps_kept = _answerable(table, seat, command.prompt).take_back_point(seat)
            if steps_kept is None:
                raise Refusal(
                    "wrong_moment", "Only the last move can go, and only if it was open and revealed nothing."
                )
            yield facts.TakenBack(seat, steps_kept)
            yield facts.Noted(f"{table.seat_name(seat)} took back a move.")
        case commands.AskHint():
            seat = _seat_of(actor)
            if not table.hints:
                raise Refusal("forbidden", "The host has not allowed hints at this table.")
            if seat not in _answerable(table, seat, command.prompt).match.to_act:
                raise Refusal("wrong_moment", "You have nothing to decide now.")
            if any(person.seat != seat for person in table.people.values()):
                yield facts.Noted(f"{table.seat_name(seat)} asked for a hint.")
        case commands.AllowHints():
            yield facts.HintsAllowed(command.allowed)
        case commands.HostMove():
            yield moved(_under_way(table), None, command.action, "host")
        case commands.Retry():
            if table.halt is None:
                raise Refusal("wrong_moment", "The game has not stopped.")
            if table.halt.play is None:
                raise Refusal("rules_failed", table.halt.reason)
            yield from (facts.Retried(), log.Paused(False))
        case Pause():
            _under_way(table)
            yield log.Paused(command.paused)
        case commands.SetClock():
            yield facts.ClockSet(command.seconds)
            seconds = command.seconds
            yield facts.Noted(f"Each decision now has {seconds} seconds." if seconds else "The clock is off.")
        case ExtendClock():
            _under_way(table)
            if table.turn_seconds is None:
                raise Refusal("wrong_moment", "No clock is running.")
            yield log.ClockExtended(command.seconds)
        case commands.SetPace():
            yield facts.PaceSet(command.pace)
        case _:
            assert_never(command)


def moved(play: Play, seat: int | None, action: object, by: Mover) -> facts.Moved:
    """Tries the action on a copy, since the table itself changes only once the move is stored."""
    step = play.match.rehearse(seat, action)
    return facts.Moved(seat, to_json(step.action), step.chance, by)


def _seat_of(actor: Actor) -> int:
    if actor.person is None or actor.person.seat is None:
        raise Refusal("forbidden", "Only someone in a seat can move.")
    return actor.person.seat


def _under_way(table: Table) -> Play:
    if table.halt:
        raise Refusal("wrong_moment", table.halt.reason)
    if table.play is None or table.status == "over":
        raise Refusal("wrong_moment", "The game is over." if table.play else "The game has not started yet.")
    return table.play


def _require_fresh(play: Play, seat: int, prompt: str, action: Action | None = None) -> None:
    if not play.is_fresh(seat, prompt, action):
        raise Refusal("stale_prompt", "The game has moved on since you chose that. Look again.")


def _answerable(table: Table, seat: int, prompt: str) -> Play:
    if table.play:
        _require_fresh(table.play, seat, prompt)
    play = _under_way(table)
    if table.paused:
        raise Refusal("wrong_moment", "The game is paused.")
    if table.bots[seat]:
        raise Refusal("wrong_moment", "A bot is playing your seat. Take it back first.")
    return play


def _move(table: Table, seat: int, command: commands.Move) -> facts.Moved:
    play = _answerable(table, seat, command.prompt)
    if play.match.game.deal_policy.offers_received(play.match.state, seat):
        _require_fresh(play, seat, command.prompt, play.match.game.read_action(command.action))
    return moved(play, seat, command.action, "person")


def _run(table: Table, seat: int, command: commands.MoveRun) -> list[facts.Moved]:
    """Only moves that could be taken back may be in a run, so that refusing its end gives nothing away."""
    trial, run = _answerable(table, seat, command.prompt).match.clone(), []
    for action in command.actions:
        step = trial.play(seat, action)
        if not step.is_reversible:
            raise IllegalAction("That move must be made on its own.")
        run.append(facts.Moved(seat, to_json(step.action), step.chance, "person"))
    return run
