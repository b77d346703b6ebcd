"""Finds the table in a file, and the lines of a drawing."""

import re
from collections.abc import Collection, Iterator

from parley.content.cells import heading, tidy
from parley.engine.errors import ParleyError
from parley.engine.sheets import Complain, Lines
from parley.engine.validation import quoted
from parley.engine.wording import listing
from parley.tabular import spreadsheets
from parley.tabular.spreadsheets import Rows

MAX_WORKBOOK_BYTES = 2 * 1024 * 1024
"""Unpacked."""
MOST_TITLE_ROWS = 30

_WHAT = "The file"
_AS_TEXT = "Save it as plain text."
_CURLY_FIELD = re.compile("(?m)(?:^|(?<=[\t;,|]))[\u201c\u201e](.*?)[\u201d\u201c](?=[\t;,|]|$)")

Cells = dict[str, str]
"""By column."""


def lines_of(raw: bytes) -> Lines:
    """Without comments and empty lines."""
    if spreadsheets.is_workbook(raw):
        raise ParleyError(f"The file is a workbook or a document. {_AS_TEXT}")
    text = spreadsheets.decode(raw, _WHAT, prose=True, remedy=_AS_TEXT).replace("\u2026", "...")
    lines = (tidy(line.partition("#")[0]) for line in text.split("\n"))
    return [(number, line) for number, line in enumerate(lines, 1) if line]


def rows_of(raw: bytes, columns: Collection[str], complain: Complain) -> Iterator[tuple[int, Cells]]:
    """Each filled row under the header, with its number. Raises ParleyError if there is no table."""
    rows = _best_reading(raw, columns)
    start, matched = _header(rows, columns)
    if not matched:
        raise ParleyError(f"No row is a header. It needs the columns {listing(columns)}.")
    header = [heading(cell) for cell in rows[start][1]]
    if missing := [name for name in columns if name not in header]:
        raise ParleyError(f"The header in row {rows[start][0]} lacks {listing(missing)}.")
    if repeated := [name for name in columns if header.count(name) > 1]:
        raise ParleyError(f"The header in row {rows[start][0]} has {listing(repeated)} more than once.")
    is_text = not spreadsheets.is_workbook(raw)
    for number, untidy in rows[start + 1 :]:
        cells = [tidy(cell) for cell in untidy] + [""] * len(header)
        row = {name: cells[header.index(name)] for name in columns}
        is_remark = cells[0].startswith(("# ", "```")) and not any(cells[1:])
        is_total = number == rows[-1][0] and _is_total(cells)
        if is_remark or is_total or not any(row.values()) or all(heading(row[name]) == name for name in row):
            continue
        if is_text and any(_swallows_rows(cell, len(header)) for cell in untidy):
            raise ParleyError(f"A quotation mark opens in row {number} and does not close.")
        if is_text and any(cells[len(header) :]):
            complain(number, "The row has more cells than the header. Put text with commas in quotes.")
        else:
            yield number, row


def _is_total(cells: list[str]) -> bool:
    label, *sums = [*filter(None, cells), ""]
    return heading(label) in ("total", "totals", "sum") and not any(map(str.isalpha, "".join(sums)))


def _swallows_rows(cell: str, width: int) -> bool:
    later = cell.split("\n")[1:]
    counts = (line.count(mark) for line in later for mark in spreadsheets.DELIMITERS)
    return any(count >= max(2, width - 1) for count in counts)


def _header(rows: Rows, columns: Collection[str]) -> tuple[int, int]:
    """The place of the row that is most like a header, and how many of the columns it names."""
    named = [len(set(columns).intersection(map(heading, cells))) for _, cells in rows[:MOST_TITLE_ROWS]]
    return (named.index(max(named)), max(named)) if named else (0, 0)


def _filled(rows: Rows) -> Rows:
    return [row for row in rows if any(row[1])]


def _best_reading(raw: bytes, columns: Collection[str]) -> Rows:
    if spreadsheets.is_workbook(raw):
        book = spreadsheets.worksheets(raw, _WHAT, MAX_WORKBOOK_BYTES)
        tabs = {title: _filled(rows) for title, rows in book.items()}
        whole = [title for title, rows in tabs.items() if _header(rows, columns)[1] == len(columns)]
        if len(whole) > 1:
            raise ParleyError(f"The tabs {listing(map(quoted, whole))} each hold the table. Keep only one.")
        return max(tabs.values(), key=lambda rows: _header(rows, columns)[1], default=[])
    text = spreadsheets.decode(raw, _WHAT, prose=True)
    readings, failure = [], None
    for spelling in dict.fromkeys((text, _CURLY_FIELD.sub(r'"\1"', text))):
        for delimiter in spreadsheets.DELIMITERS:
            try:
                readings.append(_filled(spreadsheets.split(spelling, delimiter, _WHAT)))
            except ParleyError as error:
                failure = error

    def fitness(rows: Rows) -> tuple[int, int]:
        start, matched = _header(rows, columns)
        return matched, -sum(len(cells) > len(rows[start][1]) for _, cells in rows[start:])

    best = max(readings, key=fitness, default=[])
    if failure and not fitness(best)[0]:
        raise failure
    return best
