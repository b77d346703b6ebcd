"""Reads a class list, in the shapes that learning platforms export and that people type.

`layout` finds the table in the file, `columns` picks the names and ids in it, and `lines` reads each student.
Each of them follows the instructor's `Choices`, and leaves a `Note` for whatever it had to assume.
"""

from parley.classroom.roster.choices import Choices, Note, Topic
from parley.classroom.roster.reading import MAX_ROSTER_BYTES, RosterReading, read_roster
from parley.classroom.roster.students import Student

__all__ = [
    "MAX_ROSTER_BYTES",
    "Choices",
    "Note",
    "RosterReading",
    "Student",
    "Topic",
    "read_roster",
]
