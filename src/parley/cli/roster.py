"""Carries out `parley roster`."""

import json
from pathlib import Path

from parley.classroom.roster import MAX_ROSTER_BYTES, read_roster
from parley.cli.files import print_encoding_notes, read_file
from parley.engine.parts import to_json
from parley.engine.wording import counted


def print_roster(path: Path, as_json: bool, encoding: str | None) -> None:
    notes: list[str] = []
    students = read_roster(read_file(path, MAX_ROSTER_BYTES, "a class list"), encoding, notes.append)
    print_encoding_notes(notes)
    if as_json:
        print(json.dumps(to_json(students)))
        return
    width = max(len(student.id or "-") for student in students)
    for student in students:
        print(f"{student.id or '-':{width}}  {student.name}")
    print(f"\n{counted(len(students), 'student')}.")
