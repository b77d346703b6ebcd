"""Decisions about paper: which regions play on it, their slips, and corrections after a reveal.

The instructor may be typing on the projector, so no refusal or announcement here holds a region's figures.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import assert_never

from parley.classroom import commands, facts
from parley.classroom.facts import ClassFact
from parley.classroom.state import SEATS, Classroom, place_name, places_of
from parley.classroom.turns import Spending, without_slip
from parley.engine.wording import listing
from parley.games.frio.rules.state import Island
from parley.rooms.refusal import Refusal


def decide(room: Classroom, command: commands.PaperCommand) -> Iterator[ClassFact]:
    match command:
        case commands.SetPlayedBy():
            for place in set(command.places):
                room.require_place(place)
                yield facts.PlayedBySet(place, command.by)
        case commands.HoldReveal():
            room.require_open_turn(command.turn)
            yield facts.RevealHeld()
        case commands.EnterSlip():
            room.require_open_turn(command.turn)
            if (
                command.defense + command.road
                > room.playing_island(command.place).points[command.place % SEATS]
            ):
                raise Refusal("illegal_action", f"That is more than {place_name(command.place)} has.")
            yield facts.SlipEntered(command.place, (command.defense, command.road))
        case commands.WithdrawSlip():
            room.require_open_turn(command.turn)
            room.require_place(command.place)
            yield facts.SlipEntered(command.place, None)
        case commands.CorrectSlips():
            yield from _correct(room, command)
        case _:
            assert_never(command)


def _correct(room: Classroom, command: commands.CorrectSlips) -> Iterator[ClassFact]:
    if command.turn != room.last_revealed or not command.turn:
        raise Refusal("wrong_moment", "Only the turn that was revealed last can be corrected.")
    changes: defaultdict[int, dict[int, Spending]] = defaultdict(dict)
    for slip in command.slips:
        if spending := _corrected_spending(room, slip):
            changes[slip.place // SEATS][slip.place % SEATS] = spending
    if not changes:
        raise Refusal("bad_request", f"That is what counted in turn {command.turn}, so nothing has changed.")
    for island, seats in changes.items():
        yield (correction := facts.TurnCorrected(island, seats))
        corrected = room.replayed(correction).state
        yield from _fit_open_turn(room, island, corrected)
    # Beside the change in the island's totals, a region's name would give its spending away.
    where = f"island{'s' * (len(changes) > 1)} {listing(str(island + 1) for island in sorted(changes))}"
    news = f"Turn {command.turn} has been corrected on {where}. The same ships came, but check your points."
    if len(changes) == 1:  # The projector may have moved on, and paper teams keep their ledgers by it.
        report = corrected.reports[-1]
        road = "The road stands" if report.road else "There is no road"
        news += (
            f" {road}, and a defense of {report.defense} {'held' if report.repelled else 'was not enough'}."
        )
    yield facts.Talked(None, None, "class", news)


def _corrected_spending(room: Classroom, slip: commands.Correction) -> Spending | None:
    """Returns `None` if the slip changes nothing."""
    room.require_place(place := slip.place)
    island, seat = divmod(place, SEATS)
    last = room.last_turn
    if island not in last.before:
        raise Refusal("wrong_moment", f"Island {island + 1} had finished before turn {room.last_revealed}.")
    was_slip = room.had_slip(place)
    if slip.amounts is None:
        if not was_slip:
            return None
        return without_slip(room, last.before[island], place, last.drafts.get(place), place in last.bots)
    if sum(slip.amounts) > last.before[island].state.points[seat]:
        raise Refusal("illegal_action", f"That is more than {place_name(place)} had.")
    counted = room.island(island).accounts[-1][seat]
    return None if was_slip and slip.amounts == (counted.defense, counted.road) else (*slip.amounts, "slip")


def _fit_open_turn(room: Classroom, number: int, corrected: Island) -> Iterator[ClassFact]:
    """What has been handed in for the next turn must still be affordable."""
    for place, points in zip(places_of(number), corrected.points, strict=True):
        if sum(room.this_turn.slips.get(place, ())) > points:
            raise Refusal(
                "wrong_moment",
                f"{place_name(place)} could then not pay for its slip in turn {room.turn}. "
                "Withdraw that slip first.",
            )
        if (draft := room.this_turn.drafts.get(place)) and draft.defense + draft.road > points:
            road = min(draft.road, points)
            yield facts.DraftCut(place, points - road, road)
