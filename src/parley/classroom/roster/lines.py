"""Reads each line of a class list as a student, or says why it is not one."""

import re
from collections.abc import Iterator

from msgspec import Struct

from parley.classroom.roster.cells import STAFF, bare_id, comma_parts, given_name_first, text_in
from parley.classroom.roster.choices import Choices, is_none, line_numbers
from parley.classroom.roster.columns import Columns
from parley.classroom.roster.headings import heading_key
from parley.classroom.roster.layout import Layout
from parley.classroom.roster.students import Student, name_key
from parley.engine.errors import ParleyError
from parley.engine.validation import quoted
from parley.engine.wording import one_line

MAX_FIELD = 100
BY_CHOICE = "left out by you"

_NOT_STUDENTS = {
    "a test student": re.compile(r"studenttest|teststudent|.*previewuser"),
    "a total": re.compile(
        r"pointspossible|(grand|sub)?total\d*(students|rows)?|(class)?average|\d+(students|rows)"
    ),
}
_BULLET_OR_ADDRESS = re.compile(r"^(\d{1,4}[.)]|[-*\u2022])\s+|<?[^\s,]+@[^\s,]+")
_TYPED_ID = re.compile(r"\(?([\w-]*\d[\w.+-]*)\)?")


class RosterLine(Struct, frozen=True):
    """A line has a student, or was skipped, or has a fault. It has none of them until names are chosen."""

    number: int
    cells: list[str]
    student: Student | None = None
    skipped: str | None = None
    """This says what the line is, as in "a total"."""
    fault: str | None = None


def read_lines(layout: Layout, columns: Columns, choices: Choices) -> Iterator[RosterLine]:
    keep, skip = line_numbers(choices.keep_lines, "keep"), line_numbers(choices.skip_lines, "skip")
    rows = layout.above + layout.body
    if strays := (keep | skip) - {number for number, _ in rows}:
        raise ParleyError(f"Line {min(strays)} cannot be kept or skipped, since it is not a row of the list.")
    reader = _LineReader(layout, columns, takes_ids=not is_none(choices.id))
    for index, (number, cells) in enumerate(rows):
        if number in skip:
            yield RosterLine(number, cells, skipped=BY_CHOICE)
        elif index < len(layout.above) and number not in keep:
            yield RosterLine(number, cells, skipped="a title")
        elif not columns.names:
            yield RosterLine(number, cells)
        else:
            yield reader.read(number, cells, is_wanted=number in keep)


class _LineReader:
    def __init__(self, layout: Layout, columns: Columns, takes_ids: bool) -> None:
        self._layout, self._columns, self._takes_ids = layout, columns, takes_ids
        self._by_id: dict[str, tuple[int, Student]] = {}

    def read(self, number: int, cells: list[str], is_wanted: bool) -> RosterLine:
        if not is_wanted and (reason := self._reason_to_skip(cells)):
            return RosterLine(number, cells, skipped=reason)
        try:
            student = self._student(number, cells)
            if student is None and is_wanted:
                raise ParleyError(f"Line {number} has no name.")
            if student is None:
                return RosterLine(number, cells, skipped="without a name")
            if (first := self._first_line_of(student, number)) != number:
                return RosterLine(number, cells, skipped=f"a repeat of line {first}")
        except ParleyError as error:
            return RosterLine(number, cells, fault=str(error))
        return RosterLine(number, cells, student)

    def _reason_to_skip(self, cells: list[str]) -> str | None:
        names, headings = self._columns.names, self._layout.headings
        parts = [text_in(cells, column) for column in names]
        if any(parts) and list(map(heading_key, parts)) == [heading_key(headings[at]) for at in names]:
            return "the headings again"
        filled = [cell.strip() for cell in (*parts, *cells) if cell.strip()]
        if re.match(r"(#|//) ", next(cell for cell in cells if cell.strip()).lstrip()):
            return "a comment"
        for reason, pattern in _NOT_STUDENTS.items():
            if any(pattern.fullmatch(heading_key(" ".join(filled[:count]))) for count in (1, 2)):
                return reason
        return "staff" if STAFF.search(text_in(cells, self._columns.role)) else None

    def _student(self, number: int, cells: list[str]) -> Student | None:
        self._check_shape(number, cells)
        if self._columns.is_typed:
            name, id = _typed_name_and_id(number, cells[0])
        else:
            parts = [text_in(cells, column) for column in self._columns.names]
            name = given_name_first(parts[0]) if len(parts) == 1 else " ".join(filter(None, parts))
            id = text_in(cells, self._columns.id)
        return _checked_student(number, name, id if self._takes_ids else "")

    def _check_shape(self, number: int, cells: list[str]) -> None:
        last_used = max(*self._columns.names, self._columns.id or 0)
        for cell in cells[: last_used + 1]:
            first, _, later = cell.strip().partition("\n")
            has_rows = re.search("[,;\t]", first) and re.search("[,;\t]", later)
            if has_rows or (later and self._columns.is_typed):
                raise ParleyError(f"Line {number} has a quote that never closes.")
        if any(map(str.strip, cells[len(self._layout.headings) :])):
            raise ParleyError(
                f"Line {number} has more cells than the header. Put a name with a comma in quotes."
            )

    def _first_line_of(self, student: Student, number: int) -> int:
        if student.id is None:
            return number
        first, earlier = self._by_id.setdefault(student.id, (number, student))
        if name_key(earlier.name) != name_key(student.name):
            raise ParleyError(f"Lines {first} and {number} give the id {quoted(student.id)} to two names.")
        return first


def _typed_name_and_id(number: int, typed: str) -> tuple[str, str]:
    if len(typed) > 4 * MAX_FIELD:
        raise _too_long(number)
    text = _BULLET_OR_ADDRESS.sub("", " \t".join(map(one_line, typed.strip().split("\t"))))
    ids = _TYPED_ID.findall(text)
    pieces = (each.strip(' ,;:"-\u2013') for each in _TYPED_ID.sub("", text).split("\t"))
    names = [one_line(piece) for piece in pieces if any(map(str.isalpha, piece))]
    if not any(map(str.isalnum, typed)):
        return "", ""
    if len(names) != 1 or len(ids) > 1 or len(comma_parts(names[0])[0]) > 2 or ";" in names[0]:
        raise ParleyError(
            f"Cannot tell the name in line {number}, {quoted(one_line(typed))}. "
            "Give one name on each line, with at most one id."
        )
    return given_name_first(names[0]), "".join(ids)


def _checked_student(number: int, name: str, typed_id: str) -> Student | None:
    if re.fullmatch(r"\d([.,]\d+)?e\+\d+", typed_id, re.IGNORECASE):
        raise ParleyError(
            f"A spreadsheet has rounded the id on line {number} to {typed_id}. Export the list again."
        )
    id = bare_id(typed_id)
    if max(len(name), len(id or "")) > MAX_FIELD:
        raise _too_long(number)
    if "\ufffd" in name:
        raise ParleyError(
            f"Line {number} has a name whose accents were lost. Export the list again as UTF-8."
        )
    if id and not name:
        raise ParleyError(f"Line {number} has the id {quoted(id)} but no name.")
    return Student(name.replace("\u2019", "'"), id) if name else None


def _too_long(number: int) -> ParleyError:
    return ParleyError(f"Line {number} has a name or id of more than {MAX_FIELD} characters.")
