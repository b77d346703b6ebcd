"""Decisions within a turn: opening it, the shared drafts, slips, the clock and the reveal."""

from collections.abc import Iterator
from typing import assert_never

from parley.bots import find_bot
from parley.classroom import commands, facts
from parley.classroom.facts import ClassFact
from parley.classroom.state import SEATS, Classroom, place_name
from parley.engine.chance import RandomChance
from parley.engine.parts import to_json
from parley.games.frio import FRIO
from parley.games.frio.rules.actions import Spend
from parley.games.frio.rules.state import Island
from parley.rooms import log
from parley.rooms.commands import ExtendClock, Pause
from parley.rooms.refusal import Refusal
from parley.rooms.state import Actor

MIXED_COMPANY = ("steady", "free_rider", "road_builder", "steady", "altruist", "free_rider", "steady")
"""There are seven, so that neighbouring islands get different bots."""


def decide(room: Classroom, actor: Actor, command: commands.TurnCommand) -> Iterator[ClassFact]:
    match command:
        case commands.OpenTurn():
            yield from _open(room, command.turn)
        case commands.Debrief():
            if room.phase not in ("revealed", "debrief"):
                raise Refusal("wrong_moment", "The debrief can begin once a turn has been revealed.")
            yield facts.Debriefed(command.disclosure)
        case Pause():
            _require_open(room, room.turn)
            yield log.Paused(command.paused)
        case ExtendClock():
            _require_open(room, room.turn)
            yield log.ClockExtended(command.seconds)
        case commands.CloseTurn():
            _require_open(room, command.turn)
            yield close(room)
        case commands.EnterSlip():
            _require_open(room, command.turn)
            room.require_place(command.place)
            if (
                command.defense + command.road
                > _playing_island(room, command.place).points[command.place % SEATS]
            ):
                # No figure, since this may be shown on the projector.
                raise Refusal("illegal_action", f"That is more than {place_name(command.place)} has.")
            yield facts.Drafted(command.place, command.defense, command.road, ready=True, person=None)
        case commands.EditDraft() | commands.MarkReady():
            _require_open(room, command.turn)
            yield _draft(room, actor, command)
        case _:
            assert_never(command)


def _require_open(room: Classroom, turn: int) -> None:
    if room.phase != "deciding" or turn != room.turn:
        raise Refusal("wrong_moment", "That turn is not open.")


def _playing_island(room: Classroom, place: int) -> Island:
    island = room.island(place // SEATS)
    if island.over:
        raise Refusal("wrong_moment", "That island's game is over.")
    return island


def _open(room: Classroom, turn: int) -> Iterator[ClassFact]:
    if room.phase not in ("setup", "revealed") or turn != room.turn + 1:
        raise Refusal("wrong_moment", f"Turn {turn} cannot be opened now.")
    if room.phase == "setup":
        options = [
            to_json(FRIO.read_options(SEATS, room.options_of(island))) for island in range(room.islands)
        ]
        yield facts.Begun(FRIO.rules_version, options)
    elif not room.playing():
        raise Refusal("wrong_moment", "Every island has played its last turn.")
    yield facts.TurnOpened(room.settings.turn_seconds)


def _draft(room: Classroom, actor: Actor, command: commands.EditDraft | commands.MarkReady) -> facts.Drafted:
    if actor.person is None or actor.person.seat is None:
        raise Refusal("forbidden", "Only a region's members can decide for it.")
    place = actor.person.seat
    island = _playing_island(room, place)
    now = room.drafts.get(place) or facts.Drafted(place, 0, 0, ready=False, person=None)
    if isinstance(command, commands.MarkReady):
        if command.ready and (command.defense, command.road) != (now.defense, now.road):
            raise Refusal("stale_prompt", "A teammate has just changed the draft. Look again.")
        return facts.Drafted(place, now.defense, now.road, command.ready, actor.person.id)
    if now.ready:
        raise Refusal("wrong_moment", "Your region is marked ready. Reopen the draft to change it.")
    defense, road = (
        (command.amount, now.road) if command.purpose == "defense" else (now.defense, command.amount)
    )
    FRIO.check(island, place % SEATS, Spend(defense, road))
    return facts.Drafted(place, defense, road, ready=False, person=actor.person.id)


def bot_places(room: Classroom) -> set[int]:
    return (
        {place for place, team in enumerate(room.teams()) if not team}
        - room.paper_places
        - room.drafts.keys()
    )


def close(room: Classroom) -> facts.TurnClosed:
    """The game's own bots answer in microseconds, so they think here and the reveal waits for no process."""
    bots, chance, played = bot_places(room), RandomChance(), []
    for island in room.playing():
        trial = room.matches[island].clone()
        spending: list[tuple[int, int, facts.Decided]] = []
        for seat, place in enumerate(range(island * SEATS, (island + 1) * SEATS)):
            if draft := room.drafts.get(place):
                how: facts.Decided = (
                    "slip" if draft.person is None else "made" if draft.ready else "timed_out"
                )
                spending.append((draft.defense, draft.road, how))
            elif place in bots:
                character = room.settings.bot or MIXED_COMPANY[place % len(MIXED_COMPANY)]
                choice = find_bot(character, FRIO)(chance).choose(trial.observe(seat))
                assert isinstance(choice, Spend)
                spending.append((choice.defense, choice.road, "bot"))
            else:
                spending.append((0, 0, "timed_out"))
        steps = [trial.play(seat, Spend(defense, road)) for seat, (defense, road, _) in enumerate(spending)]
        played.append(facts.IslandTurn(island, spending, steps[-1].chance))
    return facts.TurnClosed(played)
