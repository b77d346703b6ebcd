import pytest

from parley.tabular.formulas import guard, unguard
from parley.tabular.headers import Table, table_in_text
from parley.tabular.writing import as_csv


def find(text):
    return table_in_text(text, lambda cells: len({"name", "id"}.intersection(cells)), "The file")


@pytest.mark.parametrize("delimiter", "\t;,|")
def test_the_header_is_the_row_that_names_most_columns(delimiter):
    text = "name\n\nname,id\n\nAnn,1\n".replace(",", delimiter)
    assert find(text) == Table(["name", "id"], 3, 2, [(5, ["Ann", "1"])], [(1, ["name"])])


def test_curly_quotes_hold_a_cell_together():
    assert find("name,id\n\u201cLee, Ann\u201d,1").body == [(2, ["Lee, Ann", "1"])]


def test_text_without_a_header_has_no_table():
    assert find("Ann,1\n") is None


@pytest.mark.parametrize("text", ["=1+1", "'=1+1", "\uff20home", "'tis", "plain"])
def test_a_guard_comes_off_again(text):
    assert unguard(guard(text)) == text


def test_csv_guards_text_but_not_numbers():
    assert as_csv([["-1", -1, True, None]]) == b"'-1,-1,TRUE,\r\n"


def test_csv_has_a_byte_order_mark_only_where_excel_needs_one():
    assert as_csv([["é"]]) == "é\r\n".encode("utf-8-sig")
    assert as_csv([["e"]], for_editing=True) == "e\r\n".encode("utf-8-sig")
