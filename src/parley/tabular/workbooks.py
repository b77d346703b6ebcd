"""Reads the sheets of an Excel workbook as rows of text."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from parley.engine.errors import ParleyError
from parley.tabular.archives import unzip
from parley.tabular.decoding import SAVE_AS_TABLE
from parley.tabular.rows import MAX_ROWS, Rows, within_column_limit

MAX_SHEETS = 20
MAX_CELLS = 3_000_000
"""This counts empty cells and rows too, since a few bytes can stand for millions of them."""


def is_workbook(raw: bytes) -> bool:
    return raw.startswith(b"PK\x03\x04")


def read_workbook(raw: bytes, subject: str, limit: int) -> dict[str, Rows]:
    """Returns the visible sheets by title. The workbook may unpack to at most `limit` bytes."""
    import openpyxl  # It takes 10 MB, and most servers never need it.

    parts, unpacked = unzip(raw, subject, limit), io.BytesIO()
    try:
        # The parts are stored again without compression, so that openpyxl inflates nothing itself.
        with zipfile.ZipFile(unpacked, "w") as archive:
            for name, part in parts.items():
                archive.writestr(name, part)
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(unpacked, read_only=True, data_only=True)
            sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            if len(sheets) > MAX_SHEETS:
                raise ParleyError(f"{subject} has more than {MAX_SHEETS} sheets. Keep only the one you need.")
            reader = _SheetReader(subject, limit)
            return {sheet.title: list(reader.rows(sheet)) for sheet in sheets}
    except ParleyError:
        raise
    except Exception:  # A broken workbook can fail in any of several libraries.
        raise ParleyError(f"{subject} is damaged, or is not an Excel workbook. {SAVE_AS_TABLE}") from None


class _SheetReader:
    """Holds all the sheets of one workbook to a common limit on cells and on text."""

    def __init__(self, subject: str, characters: int) -> None:
        self._subject, self._cells_left, self._characters_left = subject, MAX_CELLS, characters

    def rows(self, sheet: Any) -> Iterator[tuple[int, list[str]]]:
        """Yields the rows that are not empty."""
        sheet.reset_dimensions()  # Some exporters state a wrong size.
        for number, row in enumerate(sheet.iter_rows(), 1):
            cells = [_cell_text(cell) for cell in row]
            self._cells_left -= len(cells) + 1
            self._characters_left -= sum(map(len, cells))
            if self._cells_left < 0 or self._characters_left < 0:
                raise ParleyError(f"{self._subject} is too large. Copy the table into a new workbook.")
            if any(map(str.strip, cells)):
                if number > MAX_ROWS:
                    raise ParleyError(f"{self._subject} has more than {MAX_ROWS:,} rows.")
                yield number, within_column_limit(cells, self._subject)


def _cell_text(cell: Any) -> str:
    if (value := cell.value) is None:
        return ""
    if isinstance(value, int | float) and value == int(value):
        padded = re.fullmatch("0+", cell.number_format or "")  # Such a format shows leading zeros.
        return str(int(value)).zfill(len(padded[0]) if padded else 0)
    return str(value)
