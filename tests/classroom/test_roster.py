import io
import json
import unicodedata
import zipfile
from contextlib import suppress

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

import parley
from parley.classroom.roster import read_roster
from parley.cli.commands import run
from tests.support.cli import one_line_error
from tests.support.server import RemoteClass, run_parley

STUDENTS = [("Inès Çelik", "007"), ("René D'Arcy", "0312"), ("Nan Null", "4410")]
PLAIN = "Name,Student ID\nInès Çelik,007\nRené D'Arcy,0312\nNan Null,4410\n"


def read(content):
    raw = content.encode() if isinstance(content, str) else content
    return [(student.name, student.id) for student in read_roster(raw)]


def workbook(**sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        for cell in sheet["B"]:
            cell.number_format = "000" if cell.value == 7 else "0000"
    book.save(file := io.BytesIO())
    return file.getvalue()


SHAPES = {
    "a gradebook": "Student,ID,SIS User ID,Essay (12)\n,,,Manual Posting\n"
    '  Points Possible,,,5.00\n"Çelik, Inès",1,007,4\n'
    '"D\'Arcy, René",2,0312,\n"Null, Nan",3,4410,5\n"Student, Test",4,,\n',
    "a gradebook reordered": "Essay,SIS User ID,Student\n5.00,,Points Possible\n"
    '4,007,"Çelik, Inès"\n,0312,"D\'Arcy, René"\n,4410,"Null, Nan"',
    "split names and staff": "Surname;First name;ID number;Role\nÇelik;Inès;007;Student\n"
    "Prof;A;1;Teacher\nD'Arcy;René;0312;Student\nNull;Nan;4410;Student",
    "German headings": "Name;Vorname;Matrikelnummer\nÇelik;Inès;007\nD'Arcy;René;0312\nNull;Nan;4410",
    "a title and a footer": f"Students\nAutumn, room 4\n\n{PLAIN},\nTotal,3\n",
    "a repeated header and student": f"{PLAIN}Name,Student ID\nInès Çelik,007\n",
    "dressed-up ids": 'sep=,\nName,ID\nInès Çelik,="007"\nRené D\u2019Arcy,\'0312\nNan Null,4410.0',
    "a table in Markdown": "| Name | ID |\n|---|---|\n| Inès Çelik | 007 |\n"
    "| René D'Arcy | 0312 |\n| Nan Null | 4410 |",
    "lined up with spaces": "Name          ID\nInès Çelik    007\nRené D'Arcy   0312\nNan Null      4410",
    "typed with no header": "1. Inès Çelik (007)\n2. D'Arcy, René 0312\n3. 4410 - Nan Null\n",
    "a CSV with no header": PLAIN.partition("\n")[2],
    "decomposed accents": unicodedata.normalize("NFD", PLAIN),
    "a workbook with numbers for ids": workbook(
        Notes=[["Bring cake"]], List=[["Week 1"], ["Name", "ID"], *([name, int(id)] for name, id in STUDENTS)]
    ),
    **{
        encoding: PLAIN.replace(",", "\t").replace("\n", "\r").encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "mac_roman")
    },
    "cp1252": PLAIN.replace(",", "\t").replace("\n", "\r\n").encode("cp1252"),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_reads_the_same(shape):
    assert read(SHAPES[shape]) == STUDENTS


def test_bare_names_have_no_ids():
    assert read("Class 4B\n\nKing, Ada, Jr.\nLi\n- Sam Lee\nSam Lee\n") == [
        ("Ada King Jr.", None),
        ("Li", None),
        ("Sam Lee", None),
        ("Sam Lee", None),
    ]


def bomb():
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 30_000_000)
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("Name,ID\n", "no students"),
        ("Inès,Çelik,007\n", "Add a header row"),
        ("Name,ID\nÇelik, Inès,007\n", "Line 2 has more cells"),
        ('Name,ID\n"Inès,007\nRené,0312\nNan,4410\n', "Line 2 has a quote"),
        ("Name,ID\nInès,7\nRené,7\n", "Lines 2 and 3 give the id '7' to two names"),
        ("Name,ID\n,7\n", "Line 2 has the id '7' but no name"),
        ("Name,ID\nInès,1.23E+11\n", "rounded the id on line 2"),
        ("Name\nIn\ufffds\n", "accents were lost"),
        ("<html><table>", "web page"),
        (b"\xd0\xcf\x11\xe0", "old or password-protected"),
        (b"PK\x03\x04oops", "not an Excel workbook"),
        (workbook(A=[["Name"], ["Inès"]], B=[["Name"], ["René"]]), "each hold a list"),
        (bomb(), "too large"),
        ("Name\n" + "Sam\n" * 1001, "more than 1000 students"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "bytes",
)
def test_a_doubtful_file_is_refused_with_the_cause(content, words):
    with pytest.raises(parley.ParleyError, match=words):
        read(content)


@given(st.binary(max_size=40) | st.text('Name,ID;\t"\n 1é#', max_size=40).map(str.encode))
def test_any_bytes_give_tidy_names_or_a_message(raw):
    with suppress(parley.ParleyError):
        assert all(name and name == name.strip() for name, _ in read(b"Name,ID\n" + raw) + read(raw))


def test_the_command_prints_the_list_or_one_line(tmp_path):
    (tmp_path / "list.xls").write_text(PLAIN, "utf-16")
    assert json.loads(run_parley("roster", tmp_path / "list.xls", "--json").stdout) == [
        {"name": name, "id": id} for name, id in STUDENTS
    ]
    assert run_parley("roster", tmp_path / "list.xls").stdout.endswith("4410  Nan Null\n\n3 students.\n")
    assert "Cannot read" in one_line_error("roster", tmp_path / "missing.csv")


def test_the_command_says_what_it_assumed_unless_the_encoding_is_named(shell, capsys, tmp_path):
    (tmp_path / "list.csv").write_text(PLAIN, "cp1252")
    assert run(["roster", "list.csv", "--json"]) == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out)[0]["name"] == "Inès Çelik"
    assert "read as Windows-1252" in printed.err
    assert shell.json("roster", "list.csv", "--encoding", "mac-roman")[0]["name"] == "InËs «elik"
    assert "No encoding is named 'klingon'" in shell.error("roster", "list.csv", "--encoding", "klingon")


def test_the_preview_says_what_it_assumed_unless_the_encoding_is_named(server):
    lecture, raw = RemoteClass(server), PLAIN.encode("cp1252")
    assumed, named, unknown = (
        lecture.request("POST", f"roster?encoding={name}", content=raw)
        for name in ("", "mac-roman", "klingon")
    )
    assert assumed.json()["students"][0]["name"] == "Inès Çelik"
    assert "read as Windows-1252" in assumed.json()["notes"][0]
    assert (named.json()["students"][0]["name"], named.json()["notes"]) == ("InËs «elik", [])
    assert unknown.status_code == 400
