"""Finds the header row, and in it the columns for names and ids."""

import re
from dataclasses import dataclass

from parley.classroom.roster.students import words_of
from parley.tabular.spreadsheets import Rows

HEADER_WITHIN = 30

# Headings without case, accents or spaces. The first that a file has is used.
_FULL = [
    "fullname",
    "studentname",
    "name",
    "names",
    "student",
    "students",
    "displayname",
    "sortablename",
    "participant",
    "learner",
    "pupil",
    "studentnames",
    "nombrecompleto",
]
_FIRST = [
    "firstname",
    "givenname",
    "givennames",
    "forename",
    "forenames",
    "first",
    "studentfirstname",
    "vorname",
    "prenom",
    "nombre",
]
_LAST = [
    "lastname",
    "surname",
    "familyname",
    "last",
    "studentlastname",
    "nachname",
    "nomdefamille",
    "nom",
    "apellidos",
    "apellido",
]
_ID = [
    "sisuserid",
    "studentid",
    "idnumber",
    "studentnumber",
    "studentidnumber",
    "studentno",
    "studentnum",
    "orgdefinedid",
    "sisid",
    "matriculationnumber",
    "matrikelnummer",
    "registrationnumber",
    "rollnumber",
    "rollno",
    "emplid",
    "id",
    "idno",
    "userid",
    "netid",
    "username",
]
_ROLE = ["role", "roles"]


@dataclass(frozen=True)
class Columns:
    row: int
    """The header's index among the rows."""
    width: int
    names: tuple[int, ...]
    """One column with whole names, or the first names' and the last names'."""
    id: int | None
    role: int | None


def heading(cell: str) -> str:
    return "".join(words_of(re.sub(r"\(.*?\)|\[.*?\]", "", cell).replace("#", " number")))


def _find(headings: list[str], known: list[str]) -> int | None:
    return next((headings.index(each) for each in known if each in headings), None)


def _columns(index: int, cells: list[str]) -> Columns | None:
    headings = [heading(cell) for cell in cells]
    full, first, last = (_find(headings, known) for known in (_FULL, _FIRST, _LAST))
    # "Name" beside "Surname", or beside "Vorname", is the other half.
    halves = (full if first is None else first), (full if last is None else last)
    if full is not None and headings[full] != "name" and None in (first, last):
        halves = full, full
    names = tuple(dict.fromkeys(column for column in halves if column is not None))
    if not names:
        return None
    id_column = _find(headings, _ID)
    if id_column is None:
        id_column = next((at for at, cell in enumerate(cells) if words_of(cell)[-1:] == ("id",)), None)
    return Columns(index, len(cells), names, id_column, _find(headings, _ROLE))


def strength(columns: Columns) -> int:
    return len(columns.names) + (columns.id is not None)


def find_header(rows: Rows) -> Columns | None:
    """The row that names the most columns, since a title such as "Students" names one too."""
    found = (_columns(index, cells) for index, (_, cells) in enumerate(rows[:HEADER_WITHIN]))
    return max(filter(None, found), key=strength, default=None)
