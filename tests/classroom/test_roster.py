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
from parley.classroom.roster import Choices, read_roster
from parley.cli.commands import run
from tests.support.cli import one_line_error
from tests.support.server import RemoteClass, run_parley

STUDENTS = [("Inès Çelik", "007"), ("René D'Arcy", "0312"), ("Nan Null", "4410")]
PLAIN = "Name,Student ID\nInès Çelik,007\nRené D'Arcy,0312\nNan Null,4410\n"


def reading_of(content, **choices):
    return read_roster(content.encode() if isinstance(content, str) else content, Choices(**choices))


def read(content, **choices):
    return [(student.name, student.id) for student in reading_of(content, **choices).students]


def notes_on(content, **choices):
    return [note.text for note in reading_of(content, **choices).notes]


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
    "unknown headings": "Class 4\nOpiskelija;Numero\n" + PLAIN.partition("\n")[2].replace(",", ";"),
    "unknown headings under a known title": "Students\nNimi,Numero\n" + PLAIN.partition("\n")[2],
    "roles and no header": "Inès Çelik,007,Student\nRené D'Arcy,0312,Student\nAl Ng,1,Lecturer\n"
    "Nan Null,4410,Student",
    "thousands of empty rows": PLAIN + ",\r\n" * 70_000,
    "a wide gradebook": "".join("x," * 300 + line for line in PLAIN.splitlines(keepends=True)),
    "a wide workbook": workbook(List=[["x"] * 70 + list(row) for row in [("Name", "ID"), *STUDENTS]]),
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


@pytest.mark.parametrize(
    "pasted",
    ["Inès Çelik, René Roy, Sam Lee", "Çelik, Inès <ic@example.edu>; René Roy <rr@example.edu>; Sam Lee\n"],
)
def test_names_pasted_on_one_line_are_taken_apart(pasted):
    assert read(pasted) == [("Inès Çelik", None), ("René Roy", None), ("Sam Lee", None)]
    assert "The one line was read as 3 names." in notes_on(pasted)


FINNISH = "Sukunimi;Etunimi;Numero\nÇelik;Inès;007\nD'Arcy;René;0312\nNull;Nan;4410\n"


@pytest.mark.parametrize(
    ("content", "choices"),
    [
        (FINNISH, {"name": "2,1", "id": "3"}),
        (FINNISH, {"name": " etunimi , SUKUNIMI", "id": "Numero"}),
        (FINNISH.replace(";", ","), {"name": "Etunimi,Sukunimi"}),
        (FINNISH.replace(";", ", "), {"name": "2,1", "id": "3"}),
        ("Kurssi;Talous;Syksy\n" + FINNISH, {"name": "2,1"}),
        (FINNISH.partition("\n")[2], {"name": "2,1"}),
        (FINNISH.replace("Numero", "2026"), {"name": "2,1", "id": "2026", "header": "1"}),
        (PLAIN.replace("Name", '"Last, First"'), {"name": "Last, First"}),
        (workbook(A=[["Name"], ["Al"]], B=[["Name", "ID"], *STUDENTS]), {"sheet": "b"}),
        (PLAIN + "Al Ng,007\n", {"skip_lines": "5"}),
        (FINNISH.replace(";", "\t").encode("cp850"), {"name": "2,1", "encoding": "cp850"}),
    ],
    ids=lambda value: str(value) if isinstance(value, dict) else "",
)
def test_she_chooses_what_the_reader_cannot_tell(content, choices):
    assert read(content, **choices) == STUDENTS


def test_she_may_take_no_ids_and_keep_a_line_that_looks_like_no_student():
    assert read("Name,ID\nTest Student,1\nAl Ng,2", id="none", keep_lines="2") == [
        ("Test Student", None),
        ("Al Ng", None),
    ]
    assert read("Ng;Al\nRoy;Bo", name="2,1", header="none") == [("Al Ng", None), ("Bo Roy", None)]


@pytest.mark.parametrize(
    ("content", "students", "note"),
    [
        ("Name,Role\nAl Ng,Student\nBo,Professor\nCy,Tutor", ["Al Ng"], "Lines 3 ('Bo, Professor') and 4"),
        ("Name,Role\nAl Ng,Student\nBo Roy,Guest", ["Al Ng", "Bo Roy"], "kept, though the role is 'Guest'"),
        ("Week 1\nName\nAl Ng", ["Al Ng"], "Line 1 ('Week 1') was skipped: a title."),
        ("Name\nAl Ng\nTotal", ["Al Ng"], "Line 3 ('Total') was skipped: a total."),
        ("Name\nAl Ng\nTest Student", ["Al Ng"], "skipped: a test student."),
        ("Name\nAl Ng\n# Bo left", ["Al Ng"], "skipped: a comment."),
        ("Name\nAl Ng\nName", ["Al Ng"], "skipped: the headings again."),
        ("Name,ID\nAl Ng,1\nAl Ng,1", ["Al Ng 1"], "Line 3 ('Al Ng, 1') was skipped: a repeat."),
        ("login,name\nbo,\nal,Al Ng", ["Al Ng"], "Line 2 ('bo') was skipped: without a name."),
        ("Apelido;Vorname\nNg;Al\nRoy;Bo", ["Al", "Bo"], "the rest of each may be in 'Apelido'"),
        ("Last name,First name,Username,Student ID\n_,Al,al,", ["Al al"], "since 'Student ID' is empty"),
        ("Name,ID,Username\nAl Ng,1,al", ["Al Ng 1"], "taken from 'ID', and not from 'Username'"),
        ("First name,Last name\n,Ng", ["Ng"], "The column 'First name' is empty"),
        ("Last name,ID\nNg,1", ["Ng 1"], "The names were taken from 'Last name' alone."),
        ("Name,ID\nPisteet,\nAl Ng,1", ["Pisteet", "Al Ng 1"], "Line 2 ('Pisteet') was kept without an id."),
        ("Name,Forum id\nAl Ng,1", ["Al Ng 1"], "The ids were taken from 'Forum id'."),
        ("Name,Numero\nAl Ng,1", ["Al Ng"], "No ids were taken, though 'Numero' may hold them."),
        ("Nimi,Numero\nAl Ng,1", ["Al Ng 1"], "Line 1, 'Nimi, Numero', was taken to hold headings."),
        ("Nimi,Numero\nAl Ng,1", ["Al Ng 1"], "The names were taken from 'Nimi'."),
        ("Nimi\nAl Ng", ["Nimi", "Al Ng"], "No headings were found, so the students begin on line 1."),
        ("Ng, Al\nBo Roy", ["Al Ng", "Bo Roy"], "Line 1 ('Ng, Al') was read with the last name first."),
        (workbook(A=[["Cake"]], B=[["Name"], ["Al"]]), ["Al"], "The sheet 'B' was read, and not 'A'."),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_whatever_is_assumed_or_skipped_is_said(content, students, note):
    assert [f"{name} {id or ''}".strip() for name, id in read(content)] == students
    assert note in " ".join(notes_on(content))


def test_a_plain_list_needs_no_note():
    assert notes_on(PLAIN) == notes_on(FINNISH, name="Etunimi,Sukunimi", id="Numero") == []


@pytest.mark.parametrize(
    ("choices", "words"),
    [
        ({"name": "4"}, "no column '4' for the name. The columns are 1 'Name', 2 'Note' and 3 'Note'."),
        ({"name": "0"}, "no column '0'"),
        ({"name": "1,"}, "no column ''"),
        ({"id": "Number"}, "no column 'Number' for the id"),
        ({"id": "note"}, "Several columns are headed 'note'. For the id, give 2 or 3."),
        ({"header": "9"}, "such as 1, or none"),
        ({"sheet": "A"}, "not a workbook"),
        ({"skip_lines": "two"}, "numbers with commas"),
        ({"keep_lines": "9"}, "Line 9 cannot be kept"),
    ],
    ids=str,
)
def test_a_choice_that_names_nothing_is_refused_with_what_it_allows(choices, words):
    with pytest.raises(parley.ParleyError, match=words):
        read("Name,Note,Note\nAl,a,b", **choices)


def bomb():
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 30_000_000)
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("Name,ID\n", "no students"),
        ("Inès,Çelik,007\n", "Cannot tell which columns hold the names. The columns are 1, 2 and 3"),
        ("Inès\nRené Roy, Nan Null, Sam Lee\n", "Cannot tell the name in line 2"),
        ("Inès\nrene@example.edu\n", "Cannot tell the name in line 2"),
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


def test_the_command_takes_her_choices_and_names_the_flag_that_would_help(shell, capsys, tmp_path):
    (tmp_path / "list.csv").write_text("Nazwisko;Imię;Numer\nŻak;Łucja;01\nWąs;Jan;02\n", "cp1250")
    refusal = shell.error("roster", "list.csv")
    assert "1 'Nazwisko'" in refusal
    assert "--name" in refusal
    assert "--encoding" in refusal
    flags = "roster", "list.csv", "--encoding", "cp1250", "--name", "Imię,Nazwisko"
    assert shell.json(*flags, "--id", "3", "--skip", "3") == [{"name": "Łucja Żak", "id": "01"}]
    assert shell.output(*flags, "--id", "none").startswith("Names from Imię and Nazwisko, with no ids:")
    assert run([*flags, "--json"]) == 0
    assert "The ids were taken from 'Numer'. Choose the column with --id" in capsys.readouterr().err


def test_the_preview_shows_a_list_that_cannot_be_stored_until_its_columns_are_chosen(server):
    lecture, raw = RemoteClass(server), FINNISH.encode("cp1252")

    def post(query):
        return lecture.request("POST", f"roster?{query}", content=raw)

    unknown = post("name=&encoding=").json()
    assert (unknown["headings"], unknown["problem"]["topic"]) == (["Sukunimi", "Etunimi", "Numero"], "name")
    assert unknown["lines"][2]["cells"] == ["Null", "Nan", "4410"]
    assert "is not Unicode" in unknown["notes"][0]["text"]
    assert post("keep=true").status_code == post("encoding=klingon").status_code == 400
    named = post("name=2,1&id=3&header=1&encoding=mac-roman&keep=true").json()
    assert (named["lines"][0]["student"], named["notes"]) == ({"name": "InËs «elik", "id": "007"}, [])
