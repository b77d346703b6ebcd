"""Builds a class's tables for Excel and R. Decisions name no student, and participation names no region."""

from collections.abc import Callable, Sequence

from parley.classroom.debrief import condition_letter
from parley.classroom.state import SEATS, Classroom
from parley.games.frio.content import REGIONS
from parley.games.frio.rules.state import COAST
from parley.tabular.writing import Cell

Sheet = list[Sequence[Cell]]
"""The first row is the header."""

_DECISION_COLUMNS = (
    "island", "condition", "announce_end", "public_scores", "turn", "region", "coastal", "decision",
    "points_before", "defense", "road", "traded", "plundered", "points_after",
    "island_defense", "road_stands", "raid_target", "raid_ships", "raid_repelled",
)  # fmt: skip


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
        for report, accounts in zip(island.reports, island.accounts, strict=True):
            outcome = report.defense, report.road, REGIONS[report.target], report.parties, report.repelled
            for seat, own in enumerate(accounts):
                how = room.decided[number * SEATS + seat][report.turn - 1]
                before = own.points + own.plundered - own.traded + own.defense + own.road
                ledger = before, own.defense, own.road, own.traded, own.plundered, own.points
                rows.append((*setting, report.turn, REGIONS[seat], seat in COAST, how, *ledger, *outcome))
    return rows


def participation(room: Classroom) -> Sheet:
    rows: list[tuple[str, str | None, bool, bool, int]] = []
    for person in room.people.values():
        if not person.is_claim:
            listed = room.enrolled.get(person.id)
            active = len(room.active_turns.get(person.id, ()))
            rows.append(
                (
                    listed.name if listed else person.name,
                    listed.id if listed else None,
                    bool(listed),
                    True,
                    active,
                )
            )
    present = {room.enrolled.get(person) for person in room.people}
    rows += [(student.name, student.id, True, False, 0) for student in room.roster if student not in present]
    rows.sort(key=lambda row: row[0].casefold())  # The order of joining would hint at the regions.
    return [("name", "id", "on_list", "present", "turns_active"), *rows]


SHEETS: dict[str, Callable[[Classroom], Sheet]] = {"decisions": decisions, "participation": participation}
