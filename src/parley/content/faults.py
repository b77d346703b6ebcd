"""Describes what is wrong with a content folder, and where."""

from collections.abc import Iterable

from msgspec import Struct

from parley.engine.content.numbers import Keys
from parley.engine.errors import ParleyError
from parley.engine.wording import counted, one_line

MAX_FAULTS_IN_MESSAGE = 3


class Fault(Struct, frozen=True):
    file: str
    row: int | None
    cause: str
    column: str | None = None
    on_screen: str = ""
    """The cause in an editor's words, to stand beside the cell."""
    at: Keys = ()
    """For a flaw, its path through the content."""

    def __str__(self) -> str:
        unit = "line" if self.file.lower().endswith(".txt") else "row"
        place = self.file if self.row is None else f"{self.file}, {unit} {self.row}"
        return one_line(f"{place}: {self.cause}" if place else self.cause)


class FaultyContent(ParleyError):
    def __init__(self, faults: Iterable[Fault]) -> None:
        self.faults = sorted(set(faults), key=lambda fault: (fault.file, fault.row or 0, fault.cause))
        told = [str(fault) for fault in self.faults[:MAX_FAULTS_IN_MESSAGE]]
        if len(self.faults) > len(told):
            told.append(f"`parley content check` lists all {counted(len(self.faults), 'fault')}.")
        super().__init__(" ".join(told))
