import io

import openpyxl
import pytest
from openpyxl.styles import Font

from parley import ParleyError
from parley.tabular.decoding import read_text
from parley.tabular.rows import MAX_COLUMNS, MAX_ROWS, split_rows
from parley.tabular.workbooks import MAX_SHEETS, read_workbook

LIMIT = 2**20


def read(values, bold=(), sheets=1):
    book = openpyxl.Workbook()
    for (row, column), value in values.items():
        book.active.cell(row, column, value)
    for row, column in bold:
        book.active.cell(row, column).font = Font(bold=True)
    for _ in range(sheets - 1):
        book.create_sheet()
    book.save(file := io.BytesIO())
    return read_workbook(file.getvalue(), "The file", LIMIT)["Sheet"]


def test_a_sheet_is_read_to_its_last_allowed_cell():
    ((line, cells),) = read({(MAX_ROWS, MAX_COLUMNS): "last"}, sheets=MAX_SHEETS)
    assert (line, len(cells), cells[-1]) == (MAX_ROWS, MAX_COLUMNS, "last")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"values": {(MAX_ROWS + 1, 1): "late"}}, "more than 5,000 rows"),
        ({"values": {(1, MAX_COLUMNS + 1): "wide"}}, "more than 500 columns"),
        ({"values": {}, "sheets": MAX_SHEETS + 1}, "more than 20 sheets"),
        ({"values": {}, "bold": [(row, 16_384) for row in range(1, 200)]}, "is too large"),
    ],
    ids=["rows", "columns", "sheets", "empty cells"],
)
def test_a_workbook_past_a_limit_is_refused_and_never_cut(arguments, words):
    with pytest.raises(ParleyError, match=words):
        read(**arguments)


def test_empty_cells_past_the_limits_do_no_harm():
    assert read({(1, 1): "Al"}, bold=[(60_000, 1), (2, 1000)]) == [(1, ["Al"])]
    text = read_text(b"Al" + b"," * 1000 + b'\r\n"";""' * 60_000, "The file")
    assert split_rows(text, ",", "The file")[0][1][0] == "Al"


def test_text_past_a_limit_is_refused_and_never_cut():
    assert read_text(b"\n" * (MAX_ROWS - 1) + b"last\n", "The file").endswith("last")
    with pytest.raises(ParleyError, match="more than 5,000 lines"):
        read_text(b"\n" * MAX_ROWS + b"late", "The file")
    with pytest.raises(ParleyError, match="more than 500 columns"):
        split_rows("," * MAX_COLUMNS + "wide", ",", "The file")
