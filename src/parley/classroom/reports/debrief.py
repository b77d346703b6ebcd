"""What the room sees afterwards: island totals and unnamed scores, unless the instructor discloses more."""

from collections.abc import Iterator
from string import ascii_uppercase

from msgspec import Struct

from parley.classroom.reports.promises import shown_total
from parley.classroom.state import SEATS, Classroom
from parley.games.frio import FRIO
from parley.games.frio.rules.state import Promise, Report
from parley.games.frio.rules.what_if import island_totals
from parley.rooms.refusal import Refusal
from parley.tables.changes import changes_from_written


class TurnTotals(Struct, frozen=True):
    report: Report
    road_spending: int
    plundered: int
    points: int
    pledged: Promise | None
    """It is `None` in a turn without pledges, and where it would expose a team."""


class WhatIf(Struct, frozen=True):
    """The island's points after each turn, under the same raids."""

    riding_free: list[int]
    road_only: list[int]
    road_and_defense: list[int]


class IslandDebrief(Struct, frozen=True):
    condition: int
    bots: int
    """Regions that a bot played at any time."""
    has_pledges: bool
    start: int
    turns: list[TurnTotals]
    what_if: WhatIf
    scores: list[int]
    """The highest comes first, and no region is named."""
    named_scores: list[int] | None
    named_spending: list[tuple[int, int]] | None
    """Each region's defense and road, over the whole game."""


class ClassDebrief(Struct, frozen=True):
    conditions: list[str]
    islands: list[IslandDebrief]


def condition_letter(number: int) -> str:
    return ascii_uppercase[number]


def conditions_in_words(room: Classroom) -> list[str]:
    changes = (changes_from_written(FRIO, options, secrets=True) for options in room.settings.conditions)
    return ["; ".join(each) or "As written" for each in changes]


def _island(room: Classroom, number: int) -> IslandDebrief:
    island = room.island(number)
    turns = [
        TurnTotals(
            report,
            sum(account.road for account in accounts),
            sum(account.plundered for account in accounts),
            sum(account.points for account in accounts),
            shown_total(room, number, report.turn),
        )
        for report, accounts in zip(island.reports, island.accounts, strict=True)
    ]
    plans = ((False, False), (True, False), (True, True))
    spending = [
        (sum(account.defense for account in region), sum(account.road for account in region))
        for region in zip(*island.accounts, strict=True)
    ]
    return IslandDebrief(
        room.conditions[number],
        sum("bot" in room.decided[number * SEATS + seat] for seat in range(SEATS)),
        island.options.pledges,
        island.options.start * SEATS,
        turns,
        WhatIf(
            *(
                island_totals(island.options, island.reports, road=road, defend=defend)
                for road, defend in plans
            )
        ),
        sorted(island.points, reverse=True),
        island.points if room.disclosure != "totals" else None,
        spending if room.disclosure == "spending" else None,
    )


def island_debriefs(room: Classroom) -> Iterator[IslandDebrief]:
    """Each replays its island three times, so the server takes them one at a time."""
    if room.phase != "debrief":
        raise Refusal("wrong_moment", "The debrief has not begun.")
    return (_island(room, number) for number in range(room.islands))
