"""Reads a class list, in the shapes that learning platforms export and that people type."""

from parley.classroom.roster.reading import MAX_ROSTER_BYTES, read_roster
from parley.classroom.roster.students import Student, find_students

__all__ = ["MAX_ROSTER_BYTES", "Student", "find_students", "read_roster"]
