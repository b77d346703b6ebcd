"""Each region's own accounts, which only the instructor may see, and only when she asks."""

from msgspec import Struct

from parley.classroom import facts
from parley.classroom.state import SEATS, Classroom
from parley.games.frio.rules.state import Report


class LedgerLine(Struct, frozen=True):
    turn: int
    decision: facts.Decided
    corrected: bool
    before: int
    defense: int
    road: int
    traded: int
    plundered: int
    after: int


class IslandLedgers(Struct, frozen=True):
    start: int
    reports: tuple[Report, ...]
    regions: list[list[LedgerLine]]


class RegionSecrets(Struct, frozen=True):
    points: int
    draft: tuple[int, int] | None
    slip: tuple[int, int] | None
    last: LedgerLine | None


def ledger_line(room: Classroom, place: int, turn: int) -> LedgerLine:
    own = room.island(place // SEATS).accounts[turn - 1][place % SEATS]
    before = own.points + own.plundered - own.traded + own.defense + own.road
    how = room.decided[place][turn - 1], (place, turn) in room.corrected
    return LedgerLine(turn, *how, before, own.defense, own.road, own.traded, own.plundered, own.points)


def ledgers(room: Classroom) -> list[IslandLedgers]:
    found = []
    for number in range(len(room.matches)):
        island = room.island(number)
        regions = [
            [ledger_line(room, number * SEATS + seat, report.turn) for report in island.reports]
            for seat in range(SEATS)
        ]
        found.append(IslandLedgers(island.options.start, island.reports, regions))
    return found


def secrets(room: Classroom) -> list[list[RegionSecrets]]:
    """Returns how each region of each island stands now."""

    def of(place: int) -> RegionSecrets:
        island, draft = room.island(place // SEATS), room.draft_of(place)
        return RegionSecrets(
            island.points[place % SEATS],
            (draft.defense, draft.road) if draft else None,
            room.this_turn.slips.get(place),
            ledger_line(room, place, len(island.reports)) if island.reports else None,
        )

    return [[of(number * SEATS + seat) for seat in range(SEATS)] for number in range(len(room.matches))]
