"""Reads the sheets of an Excel workbook as rows of text."""

import io
import re
import warnings
import zipfile
from itertools import islice
from typing import Any

from parley.engine.errors import ParleyError
from parley.tabular.archives import unzip
from parley.tabular.decoding import SAVE_AS_TABLE
from parley.tabular.rows import MAX_COLUMNS, MAX_ROWS, Rows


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
            return {
                sheet.title: _rows(sheet) for sheet in book.worksheets[:10] if sheet.sheet_state == "visible"
            }
    except Exception:  # A broken workbook can fail in any of several libraries.
        raise ParleyError(f"{subject} is damaged, or is not an Excel workbook. {SAVE_AS_TABLE}") from None


def _rows(sheet: Any) -> Rows:
    sheet.reset_dimensions()  # Some exporters state a wrong size.
    rows = [
        [_cell_text(cell) for cell in row] for row in islice(sheet.iter_rows(max_col=MAX_COLUMNS), MAX_ROWS)
    ]
    return list(enumerate(rows, 1))


def _cell_text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, int | float) and value == int(value):
        padded = re.fullmatch("0+", cell.number_format or "")  # Such a format shows leading zeros.
        return str(int(value)).zfill(len(padded[0]) if padded else 0)
    return "" if value is None else str(value)
