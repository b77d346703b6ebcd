"""A file's bytes as rows of text. Its name is ignored, since platforms mislabel their exports.

Throughout, `what` names the file at the start of a sentence.
"""

import csv
import io
import json
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any

from parley.engine.errors import ParleyError

MAX_MEMBERS = 500
MAX_ROWS = 5000
MAX_COLUMNS = 60
DELIMITERS = "\t;,|"

Rows = list[tuple[int, list[str]]]
"""Each row with its line number."""

_PUNCTUATION = re.compile(r"\B[\u2018\u201c\u2013\xa3\u20ac]|[\u201d\u2026]\B|\u2014")
_RESAVE = "Save it as CSV or xlsx."


def is_workbook(raw: bytes) -> bool:
    return raw.startswith(b"PK\x03\x04")


def decode(raw: bytes, what: str, prose: bool = False, remedy: str = _RESAVE) -> str:
    """In `prose`, unlike in names, quotation marks and dashes are no sign of a wrong encoding."""
    for signature, kind in {
        b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
        b"%PDF": "a PDF",
        b"{\\rtf": "rich text",
    }.items():
        if raw.startswith(signature):
            raise ParleyError(f"{what} is {kind}. {remedy}")
    try:
        text = raw.decode(json.detect_encoding(raw))
    except UnicodeError:
        # Lists that were pasted together can mix encodings, so each line gets its own chance.
        lines = raw.removeprefix(b"\xef\xbb\xbf").splitlines()[: MAX_ROWS + 2]
        text = "\n".join(_decode_line(line, prose) for line in lines)
    text = re.sub("\r\n?|[\x85\u2028]", "\n", text).rstrip("\x00\x1a")
    if re.search("[\x00-\x08]", text):
        raise ParleyError(f"{what} is not text. {remedy}")
    if re.match(r"\s*(<[!?a-z]|[\[{]\s*[\"{])", text, re.IGNORECASE):
        raise ParleyError(f"{what} is a web page, XML or JSON. {remedy}")
    if text.count("\n") > MAX_ROWS:
        raise ParleyError(f"{what} has more than {MAX_ROWS} lines.")
    return text


def _decode_line(line: bytes, prose: bool) -> str:
    try:
        return line.decode()
    except UnicodeError:
        readings = (line.decode(encoding, errors="replace") for encoding in ("cp1252", "mac_roman"))
        return min(readings, key=lambda text: _oddness(_PUNCTUATION.sub(" ", text) if prose else text))


def _oddness(text: str) -> float:
    """Read in the wrong code page, a name gains symbols, and capitals in the middle of words."""
    odd = 0.0
    for before, char in zip(f" {text}", text, strict=False):
        if not char.isascii() and char not in "\u2019\xa0":
            odd += unicodedata.category(char) not in ("Ll", "Lu") or (char.isupper() and before.islower())
            odd += 0.5 * (char.islower() and not before.isalpha())
    return odd


def split(text: str, delimiter: str, what: str) -> Rows:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append((line, cells[:MAX_COLUMNS]))
            line = reader.line_num + 1
    except csv.Error:
        raise ParleyError(
            f"Line {line} of {what[0].lower()}{what[1:]} is too long, or has a quote that never closes."
        ) from None
    return rows


def unzip(raw: bytes, what: str, limit: int) -> dict[str, bytes]:
    """Never unpacks more than `limit` bytes, whatever sizes the archive claims."""
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
            if len(members) > MAX_MEMBERS or sum(member.file_size for member in members) > limit:
                raise ParleyError(
                    f"{what} is too large: it may unpack to {limit // 2**20} MB, in {MAX_MEMBERS} parts."
                )
            if {member.compress_type for member in members} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
                raise ParleyError(f"{what} is packed in an unusual way. Make an ordinary zip.")
            return {member.filename: archive.open(member).read(member.file_size) for member in members}
    except ParleyError:
        raise
    except Exception:  # a broken archive can fail in many ways
        raise ParleyError(
            f"{what} is damaged, has a password, or is not an Excel workbook or a zip."
        ) from None


def worksheets(raw: bytes, what: str, limit: int) -> dict[str, Rows]:
    import openpyxl  # 10 MB that most servers never need

    parts, unpacked = unzip(raw, what, limit), io.BytesIO()
    try:
        with zipfile.ZipFile(unpacked, "w") as archive:  # so that openpyxl inflates nothing itself
            for name, part in parts.items():
                archive.writestr(name, part)
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(unpacked, read_only=True, data_only=True)
            return {
                sheet.title: _rows(sheet) for sheet in book.worksheets[:10] if sheet.sheet_state == "visible"
            }
    except Exception:  # a broken workbook can fail in any of several libraries
        raise ParleyError(f"{what} is damaged, or is not an Excel workbook. {_RESAVE}") from None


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


def as_xlsx(sheet: Iterable[Sequence[Any]], title: str, widths: Sequence[int] = ()) -> bytes:
    import openpyxl  # 10 MB that most servers never need
    from openpyxl.utils import get_column_letter

    book = openpyxl.Workbook()
    page = book.worksheets[0]
    page.title, page.freeze_panes = title, "A2"
    for row in sheet:
        page.append(list(row))
    for cells in page.iter_rows():
        for cell in cells:
            if isinstance(cell.value, str):
                cell.data_type, cell.number_format = "s", "@"  # never a formula, even when edited
    for column, width in enumerate(widths, 1):
        page.column_dimensions[get_column_letter(column)].width = width
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
