"""Builds a class's tables for Excel and R. Decisions name no student, and participation names no region."""

from collections.abc import Sequence
from datetime import UTC, datetime, tzinfo

from parley.classroom.attendance import attendance
from parley.classroom.reports.debrief import condition_letter
from parley.classroom.reports.ledgers import ledger_line
from parley.classroom.reports.promises import total
from parley.classroom.state import SEATS, Classroom
from parley.games.frio.content import REGIONS
from parley.games.frio.rules.state import COAST, NO_PLEDGES, Promise
from parley.tabular.writing import Cell

Sheet = list[Sequence[Cell]]
"""The first row is the header."""

_DECISION_COLUMNS = (
    "island", "condition", "announce_end", "public_scores", "turn", "region", "coastal", "decision",
    "points_before", "defense", "road", "traded", "plundered", "points_after",
    "island_defense", "road_stands", "raid_target", "raid_ships", "raid_repelled", "corrected", "class",
    "pledges", "pledged_defense", "pledged_road", "island_pledged_defense", "island_pledged_road",
)  # fmt: skip
_PARTICIPATION_COLUMNS = ("name", "id", "on_list", "present", "turns_active", "joined_at", "marked", "class")


def _amounts(promise: Promise | None) -> tuple[Cell, Cell]:
    """Silence is an empty cell, since a pledge of nothing is still a pledge."""
    return (promise.defense, promise.road) if promise else (None, None)


def decisions(room: Classroom) -> Sheet:
    rows: Sheet = [_DECISION_COLUMNS]
    for number in range(len(room.matches)):
        island = room.island(number)
        options = island.options
        setting = (
            number + 1,
            condition_letter(room.conditions[number]),
            options.announce_end,
            options.public_scores,
        )
        for report in island.reports:
            outcome = report.defense, report.road, REGIONS[report.target], report.parties, report.repelled
            takes_pledges = options.pledges and report.turn > 1
            pledges = island.past_pledges[report.turn - 1] if takes_pledges else NO_PLEDGES
            by_island = _amounts(total(pledges) if takes_pledges else None)
            for seat, region in enumerate(REGIONS):
                line = ledger_line(room, number * SEATS + seat, report.turn)
                who = report.turn, region, seat in COAST, line.decision
                ledger = line.before, line.defense, line.road, line.traded, line.plundered, line.after
                notes = line.corrected, room.name or room.code
                promised = options.pledges, *_amounts(pledges[seat]), *by_island
                rows.append((*setting, *who, *ledger, *outcome, *notes, *promised))
    return rows


def participation(room: Classroom, zone: tzinfo = UTC) -> Sheet:
    def minute(moment: int | None) -> str | None:
        """Seconds would give the order of joining, which hints at the regions."""
        return None if moment is None else datetime.fromtimestamp(moment, zone).isoformat(" ", "minutes")

    rows: Sheet = [_PARTICIPATION_COLUMNS]
    for line in attendance(room):
        who = line.name, line.id, line.on_list, line.present
        active = len(room.active_turns.get(line.person or 0, ()))
        rows.append((*who, active, minute(line.joined_at), line.marked, room.name or room.code))
    return rows
