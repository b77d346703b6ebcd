"""Carries out `parley roster`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from parley.classroom.roster import MAX_ROSTER_BYTES, Choices, Note, RosterReading, Topic, read_roster
from parley.cli.files import read_file
from parley.cli.flags import Encoding
from parley.engine.errors import ParleyError
from parley.engine.parts import to_json
from parley.engine.wording import counted, listing

_ADVICE: dict[Topic, str] = {
    "encoding": "If that is wrong, name the encoding, as in --encoding windows-1250 or --encoding mac-roman.",
    "sheet": "Choose one with --sheet NAME.",
    "header": "If that is wrong, give --header LINE or --header none.",
    "name": "Choose the columns with --name, as in --name 2,1.",
    "id": "Choose the column with --id COLUMN, or give --id none.",
    "lines": "",
}


def roster(
    file: Annotated[Path, typer.Argument(help="A class list: CSV, TSV, plain text or xlsx.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print a list of names and ids.")] = False,
    name: Annotated[
        str | None,
        typer.Option(
            metavar="COLUMNS", help="Headings or numbers from 1, with commas, joined in that order."
        ),
    ] = None,
    id: Annotated[str | None, typer.Option(metavar="COLUMN", help="A heading, a number, or none.")] = None,
    encoding: Encoding = None,
    sheet: Annotated[str | None, typer.Option(metavar="NAME", help="The sheet of a workbook.")] = None,
    header: Annotated[
        str | None, typer.Option(metavar="LINE", help="The line that holds the headings, or none.")
    ] = None,
    keep: Annotated[
        str | None, typer.Option(metavar="LINES", help="Lines to read as students, with commas.")
    ] = None,
    skip: Annotated[
        str | None, typer.Option(metavar="LINES", help="Lines to leave out, with commas.")
    ] = None,
) -> None:
    """Show how a class list is read."""
    choices = Choices(encoding, sheet, header, name, id, keep_lines=keep, skip_lines=skip)
    reading = read_roster(read_file(file, MAX_ROSTER_BYTES, "a class list"), choices)
    if reading.problem:
        causes = [note for note in reading.notes if note.topic == "encoding"]
        raise ParleyError(" ".join(map(_advised, [reading.problem, *causes])))
    for note in reading.notes:
        print(f"parley: {_advised(note)}", file=sys.stderr)
    if as_json:
        print(json.dumps(to_json(reading.students)))
    else:
        _print_students(reading)


def _advised(note: Note) -> str:
    return f"{note.text} {_ADVICE[note.topic]}".strip()


def _print_students(reading: RosterReading) -> None:
    def label(column: int) -> str:
        return reading.headings[column] or f"column {column + 1}"

    students = reading.students
    if len(reading.headings) > 1:
        ids = "no ids" if reading.id_column is None else f"ids from {label(reading.id_column)}"
        print(f"Names from {listing(map(label, reading.name_columns))}, with {ids}:\n")
    width = max(len(student.id or "-") for student in students)
    for student in students:
        print(f"{student.id or '-':{width}}  {student.name}")
    print(f"\n{counted(len(students), 'student')}.")
