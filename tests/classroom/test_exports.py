import csv
import io
from datetime import timedelta, timezone

import openpyxl
import pytest

from parley.classroom.reports import exports
from parley.tabular.writing import as_csv, as_xlsx
from tests.classroom.harness import HOST, Lesson


@pytest.fixture
def room():
    lesson = Lesson("0041", roster=[("Zoë Åberg", "0041"), ("Mei O'Hara", "2210")])
    lesson.do(HOST, "name_class", name="=Section 2")
    lesson.now = 150_000
    lesson.enter("guest", "=1+1", guest=True)
    for _ in range(2):
        lesson.open()
        lesson.draft("0041", defense=2, road=1, ready=True)
        lesson.close()
    return lesson.room


def test_decisions_have_a_row_per_region_and_turn_that_adds_up_and_names_nobody(room):
    text = as_csv(exports.decisions(room)).decode("ascii")
    rows = list(csv.DictReader(io.StringIO(text)))
    assert [(row["turn"], row["decision"]) for row in rows] == [
        (turn, how) for turn in "12" for how in ["made"] + ["bot"] * 5
    ]
    assert (
        rows[0].items()
        >= {"region": "Anoka", "points_before": "10", "defense": "2", "road": "1", "coastal": "TRUE"}.items()
    )
    assert [row["points_after"] for row in rows[:6]] == [row["points_before"] for row in rows[6:]]
    assert sum(int(row["defense"]) for row in rows[:6]) == int(rows[0]["island_defense"])
    assert "0041" not in text


def test_participation_lists_everyone_and_no_region(room):
    assert as_csv(exports.participation(room, timezone(timedelta(hours=-5)))).decode().splitlines() == [
        "\ufeffname,id,on_list,present,turns_active,joined_at,marked,class",
        "'=1+1,,FALSE,TRUE,0,2026-01-01 05:02-05:00,FALSE,'=Section 2",
        "Mei O'Hara,2210,TRUE,FALSE,0,,FALSE,'=Section 2",
        "Zoë Åberg,0041,TRUE,TRUE,2,2026-01-01 05:00-05:00,FALSE,'=Section 2",
    ]


def test_in_a_workbook_names_and_ids_stay_text(room):
    sheet = openpyxl.load_workbook(io.BytesIO(as_xlsx(exports.participation(room), "participation"))).active
    assert [(sheet[cell].value, sheet[cell].data_type) for cell in ("A2", "B4", "E4")] == [
        ("=1+1", "s"),
        ("0041", "s"),
        (2, "n"),
    ]
