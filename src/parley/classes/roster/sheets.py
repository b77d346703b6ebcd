"""A file's bytes as rows of text. Its name is ignored, since platforms mislabel their exports."""

import csv
import io
import json
import re
import unicodedata
import warnings
import zipfile
from itertools import islice
from typing import Any

from parley.engine.errors import ParleyError

MAX_ROSTER_BYTES = 2 * 1024 * 1024
MAX_UNPACKED_BYTES = 20 * 1024 * 1024
MAX_ROWS = 5000
MAX_COLUMNS = 60
DELIMITERS = "\t;,|"

Rows = list[tuple[int, list[str]]]
"""Each row with its line number."""

_RESAVE = "Save it as CSV or xlsx."


def is_workbook(raw: bytes) -> bool:
    return raw.startswith(b"PK\x03\x04")


def decode(raw: bytes) -> str:
    for signature, kind in {
        b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
        b"%PDF": "a PDF",
        b"{\\rtf": "rich text",
    }.items():
        if raw.startswith(signature):
            raise ParleyError(f"The class list is {kind}. {_RESAVE}")
    try:
        text = raw.decode(json.detect_encoding(raw))
    except UnicodeError:
        # Lists that were pasted together can mix encodings, so each line gets its own chance.
        text = "\n".join(map(_decode_line, raw.removeprefix(b"\xef\xbb\xbf").splitlines()))
    text = re.sub("\r\n?|[\x85\u2028]", "\n", text).rstrip("\x00\x1a")
    if re.search("[\x00-\x08]", text):
        raise ParleyError(f"The class list is not text. {_RESAVE}")
    if re.match(r"\s*(<[!?a-z]|[\[{]\s*[\"{])", text, re.IGNORECASE):
        raise ParleyError(f"The class list is a web page, XML or JSON. {_RESAVE}")
    if text.count("\n") > MAX_ROWS:
        raise ParleyError(f"The class list has more than {MAX_ROWS} lines.")
    return text


def _decode_line(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeError:
        readings = (line.decode(encoding, errors="replace") for encoding in ("cp1252", "mac_roman"))
        return min(readings, key=_oddness)


def _oddness(text: str) -> float:
    """Read in the wrong code page, a name gains symbols, and capitals in the middle of words."""
    odd = 0.0
    for before, char in zip(f" {text}", text, strict=False):
        if not char.isascii() and char not in "\u2019\xa0":
            odd += unicodedata.category(char) not in ("Ll", "Lu") or (char.isupper() and before.islower())
            odd += 0.5 * (char.islower() and not before.isalpha())
    return odd


def split(text: str, delimiter: str) -> Rows:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append((line, cells[:MAX_COLUMNS]))
            line = reader.line_num + 1
    except csv.Error:
        raise ParleyError(
            f"Line {line} of the class list is too long, or has a quote that never closes."
        ) from None
    return rows


def worksheets(raw: bytes) -> dict[str, Rows]:
    import openpyxl  # 10 MB that most servers never need

    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise ParleyError("The workbook is too large for a class list. Save just the names as CSV.")
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(raw), read_only=True, data_only=True)
            return {
                sheet.title: _rows(sheet) for sheet in book.worksheets[:10] if sheet.sheet_state == "visible"
            }
    except ParleyError:
        raise
    except Exception:  # a broken workbook can fail in any of several libraries
        raise ParleyError(f"The class list is damaged, or is not an Excel workbook. {_RESAVE}") from None


def _rows(sheet: Any) -> Rows:
    sheet.reset_dimensions()  # some exporters state a wrong size
    rows = [
        [_cell_text(cell) for cell in row] for row in islice(sheet.iter_rows(max_col=MAX_COLUMNS), MAX_ROWS)
    ]
    return list(enumerate(rows, 1))


def _cell_text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, int | float) and value == int(value):
        padded = re.fullmatch("0+", cell.number_format or "")  # how a spreadsheet shows leading zeros
        return str(int(value)).zfill(len(padded[0]) if padded else 0)
    return "" if value is None else str(value)
