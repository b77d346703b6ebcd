"""Writes rows as CSV or xlsx, so that no text in them can run as a formula."""

import csv
import io
from collections.abc import Iterable, Sequence
from typing import IO

from parley.tabular.formulas import guard

Cell = str | int | float | bool | None


def write_csv(file: IO[str], rows: Iterable[Iterable[Cell]]) -> None:
    csv.writer(file).writerows(map(_csv_cell, row) for row in rows)


def _csv_cell(cell: Cell) -> Cell:
    if isinstance(cell, bool):
        return str(cell).upper()
    return guard(cell) if isinstance(cell, str) else cell


def as_csv(rows: Iterable[Iterable[Cell]], *, for_editing: bool = False) -> bytes:
    """Returns UTF-8, with a byte-order mark only where Excel needs one.

    Excel needs the mark to read accents, and to keep to UTF-8 when it saves an edited file.
    Other files go without, because the mark spoils the first heading in older versions of R.
    """
    write_csv(file := io.StringIO(), rows)
    text = file.getvalue()
    return text.encode("utf-8-sig" if for_editing or not text.isascii() else "utf-8")


def as_xlsx(rows: Iterable[Iterable[Cell]], title: str, widths: Sequence[int] = ()) -> bytes:
    import openpyxl  # It takes 10 MB, and most servers never need it.
    from openpyxl.utils import get_column_letter

    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = title, "A2"
    for row in rows:
        sheet.append(list(row))
    for cells in sheet.iter_rows():
        for cell in cells:
            if isinstance(cell.value, str):
                cell.data_type, cell.number_format = "s", "@"  # It stays text even when edited.
    for column, width in enumerate(widths, 1):
        sheet.column_dimensions[get_column_letter(column)].width = width
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
