"""Rows as students."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from parley.classroom.roster.columns import Columns, find_header, heading, strength
from parley.classroom.roster.students import Student, same_name
from parley.engine.errors import ParleyError
from parley.engine.validation import quoted
from parley.engine.wording import listing
from parley.rooms.text import one_line
from parley.tabular import spreadsheets
from parley.tabular.spreadsheets import Rows

MAX_STUDENTS = 1000
MAX_FIELD = 100

_NOT_A_STUDENT = re.compile(
    r"pointspossible|studenttest|teststudent|.*previewuser|(grand|sub)?total\d*(students|rows)?|(class)?average|\d+(students|rows)"
)
_STAFF = re.compile(r"teacher|instructor|assistant|\bta\b|observer|designer|grader", re.IGNORECASE)
_NO_VALUE = {"", "-", "--", "\u2013", "\u2014", "n/a", "#n/a", "null", "none", "nan", "\\n", "?"}
_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv)\.?", re.IGNORECASE)
_ADD_A_HEADER = "Add a header row, such as: First name, Last name, ID."

MAX_ROSTER_BYTES = 2 * 1024 * 1024
MAX_UNPACKED_BYTES = 20 * 1024 * 1024
_WHAT = "The class list"

Numbered = Iterator[tuple[int, Student]]


def read_roster(raw: bytes) -> list[Student]:
    if len(raw) > MAX_ROSTER_BYTES:
        raise ParleyError(f"The class list is larger than {MAX_ROSTER_BYTES // 2**20} MB.")
    students = (
        _from_workbook(raw)
        if spreadsheets.is_workbook(raw)
        else _distinct(_from_text(spreadsheets.decode(raw, _WHAT)))
    )
    if not students:
        raise ParleyError("The class list has no students in it.")
    if len(students) > MAX_STUDENTS:
        raise ParleyError(f"The class list has more than {MAX_STUDENTS} students.")
    return students


def _from_workbook(raw: bytes) -> list[Student]:
    filled = {
        title: rows
        for title, rows in spreadsheets.worksheets(raw, _WHAT, MAX_UNPACKED_BYTES).items()
        if any(any(cells) for _, cells in rows)
    }
    headed = {
        title: _distinct(_under(columns, rows))
        for title, rows in filled.items()
        if (columns := find_header(rows))
    }
    lists = headed or {title: _distinct(_without_header(rows)) for title, rows in filled.items()}
    if len({tuple(students) for students in lists.values() if students}) > 1:
        raise ParleyError(
            f"The sheets {listing(map(quoted, lists))} each hold a list. Save the one you want as CSV."
        )
    return max(lists.values(), key=len, default=[])


def _from_text(text: str) -> Numbered:
    headed = []
    for delimiter in spreadsheets.DELIMITERS:
        with suppress(ParleyError):
            if columns := find_header(rows := spreadsheets.split(text, delimiter, _WHAT)):
                headed.append((columns, rows))
    aligned = [(number, re.split(r"\s{2,}", line.strip())) for number, line in enumerate(text.split("\n"), 1)]
    if columns := find_header(aligned):
        headed.append((columns, aligned))
    if headed:
        return _under(*max(headed, key=lambda found: (strength(found[0]), found[0].width)))
    marked = next((each for each in "\t;|" if each in text), None)
    # A comma with a space after it is how people write "Last, First"; one without is a program's.
    return _without_header(
        spreadsheets.split(text, marked or ("," if re.search(r',\S|",', text) else "\t"), _WHAT)
    )


def _cell(cells: list[str], column: int | None) -> str:
    text = one_line(cells[column]) if column is not None and column < len(cells) else ""
    return "" if text.casefold() in _NO_VALUE - {"null", "nan"} else text  # Null and Nan are real names


def _under(columns: Columns, rows: Rows) -> Numbered:
    header = [heading(cell) for cell in rows[columns.row][1]]
    for line, cells in rows[columns.row + 1 :]:
        parts = [_cell(cells, column) for column in columns.names]
        is_header_again = [heading(cell) for cell in cells] == header
        if is_header_again or _is_decoration([*parts, *cells]) or _STAFF.search(_cell(cells, columns.role)):
            continue
        if any(
            "\n" in cell.strip() and re.search("[,;\t].*\n.*[,;\t]", cell)
            for cell in cells[: 1 + max(*columns.names, columns.id or 0)]
        ):
            raise ParleyError(f"Line {line} has a quote that never closes.")
        if any(map(str.strip, cells[columns.width :])):
            raise ParleyError(
                f"Line {line} has more cells than the header. Put a name with a comma in quotes."
            )
        name = _given_name_first(parts[0]) if len(parts) == 1 else " ".join(filter(None, parts))
        student_id = _id(_cell(cells, columns.id), line)
        if name:
            yield line, Student(name, student_id)
        elif student_id:
            raise ParleyError(f"Line {line} has the id {quoted(student_id)} but no name.")


def _is_decoration(cells: list[str]) -> bool:
    """An empty row, a rule, a comment, or a row that a gradebook adds."""
    filled = [cell.strip() for cell in cells if heading(cell.replace("#", ""))]
    if not filled or re.match(r"(#|//) ", filled[0]):
        return True
    return any(_NOT_A_STUDENT.fullmatch(heading(text)) for text in (filled[0], " ".join(filled[:2])))


def _without_header(rows: Rows) -> Numbered:
    kept = [(line, cells) for line, cells in rows if not _is_decoration(cells)]
    if len(kept) > 2 and kept[1][0] > kept[0][0] + 1 and kept[2][0] == kept[1][0] + 1:
        del kept[0]  # a title, set apart by an empty line
    for line, cells in kept:
        text = " \t".join(one_line(cell) for cell in cells if cell.strip())
        text = re.sub(r"^(\d{1,3}[.)]|[-*\u2022])\s+|<?[^\s,]+@[^\s,]+", "", text)
        ids = re.findall(r"[\w-]*\d[\w.+-]*", text)
        parts = [
            part
            for each in re.sub(r"\(?[\w-]*\d[\w.+-]*\)?", "", text).split("\t")
            if (part := each.strip(" ,:-\u2013"))
        ]
        if len(parts) != 1 or len(ids) > 1:
            raise ParleyError(
                f"Cannot tell the name in line {line}, {quoted(one_line(text))}. {_ADD_A_HEADER}"
            )
        yield line, Student(_given_name_first(one_line(parts[0])), _id(ids[0], line) if ids else None)


def _given_name_first(name: str) -> str:
    parts = [part.strip() for part in name.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if _SUFFIX.fullmatch(part)]
    names = [part for part in parts if part not in suffixes]
    return " ".join([*names[1:], *names[:1], *suffixes])


def _id(text: str, line: int) -> str | None:
    if re.fullmatch(r"\d([.,]\d+)?e\+\d+", text, re.IGNORECASE):
        raise ParleyError(
            f"A spreadsheet has rounded the id on line {line} to {text}. Export the list again."
        )
    # Spreadsheets and platforms dress numbers up to keep their zeros, or add a decimal point.
    bare = re.sub(r"""^="(.*)"$|^['#](.*)$|^(\d+)\.0+$""", lambda found: found[found.lastindex or 0], text)
    return None if bare.casefold() in _NO_VALUE or bare == "NA" else bare


def _distinct(numbered: Iterable[tuple[int, Student]]) -> list[Student]:
    students: list[Student] = []
    by_id: dict[str, tuple[int, Student]] = {}
    for line, typed in numbered:
        student = Student(typed.name.replace("\u2019", "'"), typed.id)
        if max(len(student.name), len(student.id or "")) > MAX_FIELD:
            raise ParleyError(f"Line {line} has a name or id of more than {MAX_FIELD} characters.")
        if "\ufffd" in student.name:
            raise ParleyError(
                f"Line {line} has a name whose accents were lost. Export the list again as UTF-8."
            )
        earlier_line, earlier = (
            by_id.setdefault(student.id, (line, student)) if student.id else (line, student)
        )
        if earlier_line == line:
            students.append(student)
        elif not same_name(earlier.name, student.name):
            raise ParleyError(
                f"Lines {earlier_line} and {line} give the id {quoted(student.id)} to two names."
            )
    return students
