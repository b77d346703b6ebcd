"""Turns the rows of a class list into students."""

import re
from collections.abc import Iterable, Iterator

from parley.classroom.roster.columns import columns_of, count_columns, heading_key
from parley.classroom.roster.students import Student, same_name
from parley.engine.errors import ParleyError
from parley.engine.validation import quoted
from parley.engine.wording import listing, one_line
from parley.tabular.decoding import Notify, check_encoding, read_text
from parley.tabular.headers import Table, table_in_rows, table_in_text
from parley.tabular.rows import Rows, split_rows
from parley.tabular.workbooks import is_workbook, read_workbook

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
_SUBJECT = "The class list"

StudentsByLine = Iterator[tuple[int, Student]]


def read_roster(raw: bytes, encoding: str | None = None, notify: Notify | None = None) -> list[Student]:
    """Without an `encoding` it is detected, and `notify` is told if it is not Unicode."""
    check_encoding(encoding)
    if len(raw) > MAX_ROSTER_BYTES:
        raise ParleyError(f"The class list is larger than {MAX_ROSTER_BYTES // 2**20} MB.")
    if is_workbook(raw):
        students = _from_workbook(raw)
    else:
        students = _checked_students(_from_text(read_text(raw, _SUBJECT, encoding, notify)))
    if not students:
        raise ParleyError("The class list has no students in it.")
    if len(students) > MAX_STUDENTS:
        raise ParleyError(f"The class list has more than {MAX_STUDENTS} students.")
    return students


def _from_workbook(raw: bytes) -> list[Student]:
    filled = {
        title: rows
        for title, rows in read_workbook(raw, _SUBJECT, MAX_UNPACKED_BYTES).items()
        if any(any(cells) for _, cells in rows)
    }
    headed = {
        title: _checked_students(_with_header(table))
        for title, rows in filled.items()
        if (table := table_in_rows(rows, count_columns))
    }
    lists = headed or {title: _checked_students(_without_header(rows)) for title, rows in filled.items()}
    if len({tuple(students) for students in lists.values() if students}) > 1:
        raise ParleyError(
            f"The sheets {listing(map(quoted, lists))} each hold a list. Save the one you want as CSV."
        )
    return max(lists.values(), key=len, default=[])


def _from_text(text: str) -> StudentsByLine:
    aligned = [(number, re.split(r"\s{2,}", line.strip())) for number, line in enumerate(text.split("\n"), 1)]
    if table := table_in_text(text, count_columns, _SUBJECT, [aligned]):
        return _with_header(table)
    # People write "Last, First" with a space after the comma, so only a comma without one is a delimiter.
    comma_or_tab = "," if re.search(r',\S|",', text) else "\t"
    delimiter = next((each for each in "\t;|" if each in text), comma_or_tab)
    return _without_header(split_rows(text, delimiter, _SUBJECT))


def _cell(cells: list[str], column: int | None) -> str:
    text = one_line(cells[column]) if column is not None and column < len(cells) else ""
    return "" if text.casefold() in _NO_VALUE - {"null", "nan"} else text  # Null and Nan are real names.


def _with_header(table: Table) -> StudentsByLine:
    columns, header = columns_of(table.header), [heading_key(cell) for cell in table.header]
    for line, cells in table.body:
        parts = [_cell(cells, column) for column in columns.names]
        is_header_again = [heading_key(cell) for cell in cells] == header
        if is_header_again or _is_decoration([*parts, *cells]) or _STAFF.search(_cell(cells, columns.role)):
            continue
        if any(
            "\n" in cell.strip() and re.search("[,;\t].*\n.*[,;\t]", cell)
            for cell in cells[: 1 + max(*columns.names, columns.id or 0)]
        ):
            raise ParleyError(f"Line {line} has a quote that never closes.")
        if any(map(str.strip, cells[len(header) :])):
            raise ParleyError(
                f"Line {line} has more cells than the header. Put a name with a comma in quotes."
            )
        name = _given_name_first(parts[0]) if len(parts) == 1 else " ".join(filter(None, parts))
        student_id = _clean_id(_cell(cells, columns.id), line)
        if name:
            yield line, Student(name, student_id)
        elif student_id:
            raise ParleyError(f"Line {line} has the id {quoted(student_id)} but no name.")


def _is_decoration(cells: list[str]) -> bool:
    """Tells whether a row is empty, a ruled line, a comment, or one that a gradebook adds."""
    filled = [cell.strip() for cell in cells if heading_key(cell.replace("#", ""))]
    if not filled or re.match(r"(#|//) ", filled[0]):
        return True
    return any(_NOT_A_STUDENT.fullmatch(heading_key(text)) for text in (filled[0], " ".join(filled[:2])))


def _without_header(rows: Rows) -> StudentsByLine:
    kept = [(line, cells) for line, cells in rows if not _is_decoration(cells)]
    if len(kept) > 2 and kept[1][0] > kept[0][0] + 1 and kept[2][0] == kept[1][0] + 1:
        del kept[0]  # A first line that is set apart by an empty one is a title.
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
        yield line, Student(_given_name_first(one_line(parts[0])), _clean_id(ids[0], line) if ids else None)


def _given_name_first(name: str) -> str:
    parts = [part.strip() for part in name.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if _SUFFIX.fullmatch(part)]
    names = [part for part in parts if part not in suffixes]
    return " ".join([*names[1:], *names[:1], *suffixes])


def _clean_id(text: str, line: int) -> str | None:
    if re.fullmatch(r"\d([.,]\d+)?e\+\d+", text, re.IGNORECASE):
        raise ParleyError(
            f"A spreadsheet has rounded the id on line {line} to {text}. Export the list again."
        )
    # Spreadsheets and platforms wrap or prefix a number to keep its zeros, or add a decimal point.
    bare = re.sub(r"""^="(.*)"$|^['#](.*)$|^(\d+)\.0+$""", lambda found: found[found.lastindex or 0], text)
    return None if bare.casefold() in _NO_VALUE or bare == "NA" else bare


def _checked_students(numbered: Iterable[tuple[int, Student]]) -> list[Student]:
    """Checks each student, and drops a line that repeats an earlier id and name."""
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
