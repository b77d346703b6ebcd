"""What lists say of a table or class without loading it."""

from typing import Literal

from msgspec import Struct

from parley.classroom.state import Classroom, Phase
from parley.tables.table import Status, Table

Kind = Literal["table", "class", "rehearsal"]


class Summary(Struct, frozen=True):
    code: str
    game: str
    status: Status
    names: list[str]
    records: list[str]
    kind: Kind = "table"
    edition: str | None = None
    title: str = ""
    """What the instructor has named a class."""


class ListedTable(Struct, frozen=True):
    table: Summary
    last_active: int


_CLASS_STATUS: dict[Phase, Status] = {
    "setup": "lobby",
    "deciding": "playing",
    "revealed": "playing",
    "debrief": "over",
}


def summary_of(state: Table | Classroom) -> Summary:
    if isinstance(state, Classroom):
        kind: Kind = "rehearsal" if state.rehearsal else "class"
        status = "over" if state.closed else _CLASS_STATUS[state.phase]
        return Summary(state.code, state.game_id, status, [], [], kind, title=state.name)
    names = [person.name for person in state.people.values() if person.seat is not None]
    records = [each.game for each in state.finished]
    return Summary(state.code, state.game_id, state.status, names, records, edition=state.edition)
