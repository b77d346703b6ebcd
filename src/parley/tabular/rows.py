"""Rows of text cells, and how delimited text is split into them."""

import csv
import io

from parley.engine.errors import ParleyError

MAX_ROWS = 5000
MAX_COLUMNS = 60
DELIMITERS = "\t;,|"

Rows = list[tuple[int, list[str]]]
"""Each row comes with its line number."""


def split_rows(text: str, delimiter: str, subject: str) -> Rows:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append((line, cells[:MAX_COLUMNS]))
            line = reader.line_num + 1
    except csv.Error:
        raise ParleyError(
            f"Line {line} of {subject[0].lower()}{subject[1:]} is too long, or has a quote that never closes."
        ) from None
    return rows
