"""Turns a class list into students, with an account of what became of every line."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec import Struct, structs

from parley.classroom.roster.cells import STUDENT, comma_parts, text_in
from parley.classroom.roster.choices import Choices, Note
from parley.classroom.roster.columns import Columns, list_columns, pick_columns
from parley.classroom.roster.layout import (
    SUBJECT,
    Layout,
    choose_sheet,
    layout_of_sheet,
    layout_of_text,
    shown,
)
from parley.classroom.roster.lines import BY_CHOICE, RosterLine, read_lines
from parley.classroom.roster.students import Student
from parley.engine.errors import ParleyError
from parley.engine.validation import quoted
from parley.engine.wording import listing
from parley.tabular.decoding import check_encoding, read_text
from parley.tabular.workbooks import is_workbook, read_workbook

MAX_STUDENTS = 1000
MAX_ROSTER_BYTES = 2 * 1024 * 1024
MAX_UNPACKED_BYTES = 20 * 1024 * 1024

_NO_STUDENTS = f"{SUBJECT} has no students in it."
_LONGEST_SHOWN = 60
_MOST_NAMED = 5


class RosterReading(Struct, frozen=True):
    sheets: list[str]
    """These are a workbook's sheets. A text file has none."""
    sheet: str | None
    header_line: int | None
    headings: list[str]
    name_columns: list[int]
    """Columns count from 0 here."""
    id_column: int | None
    lines: list[RosterLine]
    notes: list[Note]
    """These say what was assumed or skipped."""
    problem: Note | None
    """While there is one, the list cannot be used."""

    @property
    def students(self) -> list[Student]:
        if self.problem:
            raise ParleyError(self.problem.text)
        return [line.student for line in self.lines if line.student]


def read_roster(raw: bytes, choices: Choices | None = None) -> RosterReading:
    """Raises ParleyError only if there is no table to show, or if a choice names nothing in it."""
    choices = choices or Choices()
    check_encoding(choices.encoding)
    if len(raw) > MAX_ROSTER_BYTES:
        raise ParleyError(f"{SUBJECT} is larger than {MAX_ROSTER_BYTES // 2**20} MB.")
    return _read_sheets(raw, choices) if is_workbook(raw) else _read_text(raw, choices)


def _read_text(raw: bytes, choices: Choices) -> RosterReading:
    if choices.sheet is not None:
        raise ParleyError(
            f"{SUBJECT} is text and not a workbook, so it has no sheet {quoted(choices.sheet)}."
        )
    assumed: list[str] = []
    text = read_text(raw, SUBJECT, choices.encoding, assumed.append)
    try:
        return _read_table(
            layout_of_text(text, choices), choices, [Note("encoding", each) for each in assumed]
        )
    except ParleyError as error:
        # The wrong encoding may be why a heading was not found.
        raise ParleyError(" ".join([str(error), *assumed])) from None


def _read_sheets(raw: bytes, choices: Choices) -> RosterReading:
    sheets = {title: rows for title, rows in read_workbook(raw, SUBJECT, MAX_UNPACKED_BYTES).items() if rows}
    if not sheets:
        raise ParleyError(_NO_STUDENTS)
    # The chosen line of headings belongs to one sheet, and may be empty in the others.
    unheaded = structs.replace(choices, header=None)
    layouts = {title: layout_of_sheet(rows, unheaded) for title, rows in sheets.items()}
    title, rivals = choose_sheet(layouts, choices.sheet)
    notes = []
    if choices.sheet is None and (others := [quoted(each) for each in sheets if each != title]):
        notes.append(Note("sheet", f"The sheet {quoted(title)} was read, and not {listing(others, 'or')}."))
    layout = layouts[title] if choices.header is None else layout_of_sheet(sheets[title], choices)
    reading = structs.replace(_read_table(layout, choices, notes), sheets=list(sheets), sheet=title)
    if rivals:
        doubt = f"The sheets {listing(map(quoted, [title, *rivals]))} each hold a list."
        return structs.replace(reading, problem=Note("sheet", doubt))
    return reading


def _read_table(layout: Layout, choices: Choices, notes: list[Note]) -> RosterReading:
    if not layout.body:
        raise ParleyError(_NO_STUDENTS)
    columns = pick_columns(layout, choices)
    lines = list(read_lines(layout, columns, choices))
    return RosterReading(
        sheets=[],
        sheet=None,
        header_line=layout.header_line,
        headings=_shortened(layout.headings),
        name_columns=columns.names,
        id_column=columns.id,
        lines=[structs.replace(line, cells=_shortened(line.cells)) for line in lines],
        notes=[*notes, *layout.notes, *columns.notes, *_skipped(lines), *_doubtful(lines, columns)],
        problem=_problem(layout, columns, lines),
    )


def _shortened(cells: list[str]) -> list[str]:
    return [cell if len(cell) <= _LONGEST_SHOWN else f"{cell[:_LONGEST_SHOWN]}\u2026" for cell in cells]


def _problem(layout: Layout, columns: Columns, lines: list[RosterLine]) -> Note | None:
    if not columns.names:
        return Note("name", f"Cannot tell which columns hold the names. {list_columns(layout)}")
    count = sum(line.student is not None for line in lines)
    if count > MAX_STUDENTS:
        return Note("lines", f"{SUBJECT} has more than {MAX_STUDENTS} students.")
    if fault := next((line.fault for line in lines if line.fault), None):
        return Note("lines", fault)
    return None if count else Note("name", _NO_STUDENTS)


def _named(lines: list[RosterLine]) -> str:
    names = [f"{line.number} ({shown(line.cells)})" for line in lines[:_MOST_NAMED]]
    more = [f"{len(lines) - _MOST_NAMED} more"] if len(lines) > _MOST_NAMED else []
    return f"Line {names[0]} was" if len(lines) == 1 else f"Lines {listing(names + more)} were"


def _skipped(lines: list[RosterLine]) -> Iterator[Note]:
    by_reason = defaultdict(list)
    for line in lines:
        if line.skipped and line.skipped != BY_CHOICE:
            by_reason[line.skipped.partition(" of line")[0]].append(line)
    for reason, alike in by_reason.items():
        yield Note("lines", f"{_named(alike)} skipped: {reason}.")


def _doubtful(lines: list[RosterLine], columns: Columns) -> Iterator[Note]:
    kept = [line for line in lines if line.student]
    roles = [(line, text_in(line.cells, columns.role)) for line in kept]
    if unknown := [(line, role) for line, role in roles if role and not STUDENT.search(role)]:
        titles = listing(map(quoted, list(dict.fromkeys(role for _, role in unknown))[:_MOST_NAMED]), "or")
        yield Note("lines", f"{_named([line for line, _ in unknown])} kept, though the role is {titles}.")
    without_id = [line for line in kept if line.student and line.student.id is None]
    if without_id and columns.id is not None:
        yield Note("lines", f"{_named(without_id)} kept without an id.")
    if columns.is_typed and (turned := [line for line in kept if len(comma_parts(line.cells[0])[0]) > 1]):
        yield Note("lines", f"{_named(turned)} read with the last name first.")
