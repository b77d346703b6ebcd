"""Reads one file of a content folder: the rows of a sheet, or the lines of a drawing."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Protocol

from parley.content.cells import name_key, tidy
from parley.engine.content.sheets import Complain, Lines
from parley.engine.errors import ParleyError
from parley.engine.validation import quoted
from parley.engine.wording import listing, one_line
from parley.tabular.decoding import SAVE_AS_TABLE, Notify, is_unicode, read_text
from parley.tabular.headers import Table, table_in_rows, table_in_text
from parley.tabular.rows import DELIMITERS
from parley.tabular.workbooks import is_workbook, read_workbook

MAX_WORKBOOK_BYTES = 2 * 1024 * 1024
"""A workbook may unpack to this size."""

_SUBJECT = "The file"
_SAVE_AS_TEXT = "Save it as plain text."

Cells = dict[str, str]
"""Holds a row's cells under the names of their columns."""


class PartSource(Protocol):
    """Holds one part as text: a file, or what has been typed in the workshop."""

    @property
    def name(self) -> str: ...

    def lines(self) -> Lines: ...

    def rows(
        self, columns: Collection[str], optional: Collection[str], complain: Complain
    ) -> Iterator[tuple[int, Cells]]: ...


@dataclass(frozen=True)
class Source:
    """Holds a file's bytes, with what is needed to turn them into text."""

    name: str
    raw: bytes
    encoding: str | None = None
    notify: Notify | None = None

    def text(self, remedy: str = SAVE_AS_TABLE) -> str:
        # The files that nobody edited are still UTF-8, so a chosen encoding applies only to the others.
        encoding = self.encoding if self.encoding and not is_unicode(self.raw) else None
        return read_text(self.raw, _SUBJECT, encoding, self._tell, remedy)

    def _tell(self, note: str) -> None:
        if self.notify:
            self.notify(one_line(f"{self.name}: {note}"))

    def lines(self) -> Lines:
        if is_workbook(self.raw):
            raise ParleyError(f"The file is a workbook or a document. {_SAVE_AS_TEXT}")
        return lines_in(self.text(_SAVE_AS_TEXT))

    def rows(
        self, columns: Collection[str], optional: Collection[str], complain: Complain
    ) -> Iterator[tuple[int, Cells]]:
        return _rows_of(self, columns, optional, complain)


def lines_in(text: str) -> Lines:
    """Returns the numbered lines, without comments and empty lines."""
    lines = (tidy(line.partition("#")[0]) for line in text.replace("\u2026", "...").split("\n"))
    return [(number, line) for number, line in enumerate(lines, 1) if line]


def _rows_of(
    source: Source, columns: Collection[str], optional: Collection[str], complain: Complain
) -> Iterator[tuple[int, Cells]]:
    """Yields each filled row under the header, with its number. Raises ParleyError if there is no table."""
    needed = [name for name in columns if name not in optional]
    table = _find_table(source, needed)
    if table is None:
        raise ParleyError(f"No row is a header. It needs the columns {listing(needed)}.")
    # An optional column that went unrecognised would be lost in silence, so "effect2" will do for one.
    spellings = {name.replace("_", ""): name for name in optional}
    header = [spellings.get(key, key) for key in map(name_key, table.header)]
    if missing := [name for name in needed if name not in header]:
        raise ParleyError(f"The header in row {table.header_line} lacks {listing(missing)}.")
    if repeated := [name for name in columns if header.count(name) > 1]:
        raise ParleyError(f"The header in row {table.header_line} has {listing(repeated)} more than once.")
    is_text = not is_workbook(source.raw)
    for number, untidy in table.body:
        cells = [tidy(cell) for cell in untidy] + [""] * len(header)
        row = {name: cells[header.index(name)] if name in header else "" for name in columns}
        is_remark = cells[0].startswith(("# ", "```")) and not any(cells[1:])
        is_total = number == table.body[-1][0] and _is_total(cells)
        is_header = all(name_key(row[name]) == name for name in needed)
        if is_remark or is_total or is_header or not any(row.values()):
            continue
        if is_text and any(_swallows_rows(cell, len(header)) for cell in untidy):
            raise ParleyError(f"A quotation mark opens in row {number} and does not close.")
        if is_text and any(cells[len(header) :]):
            complain(number, "The row has more cells than the header. Put text with commas in quotes.")
        else:
            yield number, row


def _is_total(cells: list[str]) -> bool:
    label, *sums = [*filter(None, cells), ""]
    return name_key(label) in ("total", "totals", "sum") and not any(map(str.isalpha, "".join(sums)))


def _swallows_rows(cell: str, width: int) -> bool:
    """Tells whether a cell holds what look like later rows, as it does after an unclosed quote."""
    later = cell.split("\n")[1:]
    counts = (line.count(mark) for line in later for mark in DELIMITERS)
    return any(count >= max(2, width - 1) for count in counts)


def _find_table(source: Source, columns: Collection[str]) -> Table | None:
    def count_columns(cells: list[str]) -> int:
        return len(set(columns).intersection(map(name_key, cells)))

    if not is_workbook(source.raw):
        return table_in_text(source.text(), count_columns, _SUBJECT)
    tabs = read_workbook(source.raw, _SUBJECT, MAX_WORKBOOK_BYTES)
    tables = {title: table for title, rows in tabs.items() if (table := table_in_rows(rows, count_columns))}
    whole = [title for title, table in tables.items() if table.columns_found == len(columns)]
    if len(whole) > 1:
        raise ParleyError(f"The tabs {listing(map(quoted, whole))} each hold the table. Keep only one.")
    return max(tables.values(), key=lambda table: table.columns_found, default=None)
