"""Rows of text cells, their limits, and how delimited text is split into them."""

import csv
import io

from parley.engine.errors import ParleyError

MAX_ROWS = 5000
MAX_COLUMNS = 500
"""A year's gradebook can have a few hundred columns."""
DELIMITERS = "\t;,|"

Rows = list[tuple[int, list[str]]]
"""Each row comes with its line number."""


def within_line_limit(text: str, subject: str) -> str:
    """Refuses text that goes on past the limit, unless all that follows is a spreadsheet's empty rows."""
    lines = text.split("\n", MAX_ROWS)
    if len(lines) <= MAX_ROWS:
        return text
    if lines.pop().strip(f'{DELIMITERS}" \n'):
        raise ParleyError(f"{subject} has more than {MAX_ROWS:,} lines.")
    return "\n".join(lines)


def within_column_limit(cells: list[str], subject: str) -> list[str]:
    if any(map(str.strip, cells[MAX_COLUMNS:])):
        raise ParleyError(f"{subject} has more than {MAX_COLUMNS} columns.")
    return cells[:MAX_COLUMNS]


def filled_rows(rows: Rows) -> Rows:
    return [(line, cells) for line, cells in rows if any(map(str.strip, cells))]


def split_rows(text: str, delimiter: str, subject: str) -> Rows:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append((line, within_column_limit(cells, subject)))
            line = reader.line_num + 1
    except csv.Error:
        raise ParleyError(
            f"Line {line} of {subject[0].lower()}{subject[1:]} is too long, or has a quote that never closes."
        ) from None
    return rows
