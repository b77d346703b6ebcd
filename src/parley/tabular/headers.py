"""Finds the header row of a table, and the delimiter that goes with it."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from parley.engine.errors import ParleyError
from parley.tabular.rows import DELIMITERS, Rows, filled_rows, split_rows

HEADER_WITHIN = 30
"""The header must be among this many of the first rows that are not empty."""

CountColumns = Callable[[list[str]], int]
"""Counts how many of the wanted columns a row would name, if it were the header."""

_CURLY_QUOTED_CELL = re.compile("(?m)(?:^|(?<=[\t;,|]))[\u201c\u201e](.*?)[\u201d\u201c](?=[\t;,|]|$)")


@dataclass(frozen=True)
class Table:
    header: list[str]
    header_line: int
    columns_found: int
    body: Rows
    """These are the rows under the header, without the empty ones."""
    above: Rows
    """These are the titles and notes over the header."""


def table_in_rows(rows: Rows, count_columns: CountColumns) -> Table | None:
    """Takes the row that names the most columns as the header, since a title may happen to name one too."""
    filled = filled_rows(rows)
    counts = [count_columns(cells) for _, cells in filled[:HEADER_WITHIN]]
    if not any(counts):
        return None
    index = counts.index(max(counts))
    line, header = filled[index]
    return Table(header, line, counts[index], filled[index + 1 :], filled[:index])


def table_in_text(
    text: str, count_columns: CountColumns, subject: str, other_splits: Iterable[Rows] = ()
) -> Table | None:
    """Tries each delimiter, then `other_splits`, and keeps the table that fits best."""
    splits, failure = [], None
    # A word processor curls the quotes around a cell, so the text is also tried with them straightened.
    for spelling in dict.fromkeys((text, _CURLY_QUOTED_CELL.sub(r'"\1"', text))):
        for delimiter in DELIMITERS:
            try:
                splits.append(split_rows(spelling, delimiter, subject))
            except ParleyError as error:
                failure = error
    tables = (table_in_rows(rows, count_columns) for rows in (*splits, *other_splits))
    best = max(filter(None, tables), key=_fit, default=None)
    if failure and best is None:
        raise failure
    return best


def _fit(table: Table) -> tuple[int, int, int]:
    overlong_rows = sum(len(cells) > len(table.header) for _, cells in table.body)
    return table.columns_found, len(table.header), -overlong_rows
