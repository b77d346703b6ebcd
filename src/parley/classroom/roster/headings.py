"""Recognises the columns of a class list by their headings."""

import re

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
    "familienname",
    "nomdefamille",
    "nom",
    "apellidos",
    "apellido",
]
_STUDENT_ID = [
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
]
_OTHER_ID = ["id", "idno", "userid", "netid", "username"]
_ROLE = ["role", "roles", "usertype", "rolle", "rollen", "rol"]

_LONGEST_HEADING = 200


def heading_key(cell: str) -> str:
    """Drops case, accents, spaces and anything in brackets, so that headings can be compared."""
    bare = re.sub(r"\(.*?\)|\[.*?\]", "", cell[:_LONGEST_HEADING])
    return "".join(words_of(bare.replace("#", " number")))


class Headings:
    def __init__(self, cells: list[str]) -> None:
        self._cells, self._keys = cells, [heading_key(cell) for cell in cells]

    def _all(self, known: list[str]) -> list[int]:
        return [self._keys.index(each) for each in known if each in self._keys]

    def _first(self, known: list[str]) -> int | None:
        return next(iter(self._all(known)), None)

    def names(self) -> list[int]:
        """Returns one column of whole names, or a column of first names and one of last names."""
        full, first, last = map(self._first, (_FULL, _FIRST, _LAST))
        if full is not None and self._keys[full] != "name" and None in (first, last):
            return [full]
        # Beside "Surname" or "Vorname", a column headed "Name" holds the other half of the name.
        halves = (full if first is None else first), (full if last is None else last)
        return list(dict.fromkeys(column for column in halves if column is not None))

    def is_part_of_name(self, column: int) -> bool:
        return self._keys[column] in _FIRST + _LAST

    def ids(self) -> list[int]:
        """Returns every column that may hold ids, with the likeliest first."""
        endings = (words_of(cell[:_LONGEST_HEADING])[-1:] for cell in self._cells)
        ending_in_id = [column for column, ending in enumerate(endings) if ending == ("id",)]
        return list(dict.fromkeys(self._all(_STUDENT_ID + _OTHER_ID) + ending_in_id))

    def is_student_id(self, column: int) -> bool:
        """Tells whether the heading leaves no doubt, whatever other ids the list has."""
        return self._keys[column] in _STUDENT_ID

    def is_known_id(self, column: int) -> bool:
        return self._keys[column] in _STUDENT_ID + _OTHER_ID

    def role(self) -> int | None:
        return self._first(_ROLE)

    def count(self) -> int:
        """Counts the name and id columns. A row that has no name column is not known to be the header."""
        names = self.names()
        return len(names) + bool(self.ids()) if names else 0
