"""Recognises the columns of a class list by their headings."""

import re
from dataclasses import dataclass

from parley.classroom.roster.students import words_of

# These headings are spelled as `heading_key` gives them. From each list, the first that a file has is used.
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
    names: tuple[int, ...]
    """This is one column of whole names, or a column of first names and one of last names."""
    id: int | None
    role: int | None


def heading_key(cell: str) -> str:
    """Drops case, accents, spaces and anything in brackets, so that headings can be compared."""
    return "".join(words_of(re.sub(r"\(.*?\)|\[.*?\]", "", cell).replace("#", " number")))


def _find(headings: list[str], known: list[str]) -> int | None:
    return next((headings.index(each) for each in known if each in headings), None)


def columns_of(header: list[str]) -> Columns:
    headings = [heading_key(cell) for cell in header]
    full, first, last = (_find(headings, known) for known in (_FULL, _FIRST, _LAST))
    # Beside "Surname" or "Vorname", a column headed "Name" holds the other half of the name.
    halves = (full if first is None else first), (full if last is None else last)
    if full is not None and headings[full] != "name" and None in (first, last):
        halves = full, full
    names = tuple(dict.fromkeys(column for column in halves if column is not None))
    id_column = _find(headings, _ID)
    if id_column is None:
        id_column = next((at for at, cell in enumerate(header) if words_of(cell)[-1:] == ("id",)), None)
    return Columns(names, id_column, _find(headings, _ROLE))


def count_columns(cells: list[str]) -> int:
    """Counts the name and id columns. A row that has no name column cannot be the header."""
    columns = columns_of(cells)
    return len(columns.names) + (columns.id is not None) if columns.names else 0
