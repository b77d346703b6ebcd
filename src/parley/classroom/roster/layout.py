"""Finds the table in a class list: its sheet, its delimiter and the line that holds its headings."""

import re
import textwrap
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import takewhile
from statistics import median_high

from parley.classroom.roster.cells import STAFF, STUDENT, comma_parts, is_code, mostly, text_in
from parley.classroom.roster.choices import Choices, Note, is_none, number_in
from parley.classroom.roster.headings import Headings, heading_key
from parley.engine.errors import ParleyError
from parley.engine.validation import quoted
from parley.engine.wording import listing, one_line
from parley.tabular.headers import HEADER_WITHIN, CountColumns, Table, table_in_rows, table_in_text
from parley.tabular.rows import Rows, filled_rows, split_rows

SUBJECT = "The class list"

_SAMPLE = 100
"""This many rows are enough to show what a column holds."""


@dataclass(frozen=True)
class Layout:
    above: Rows
    """These are the titles over the table."""
    header_line: int | None
    headings: list[str]
    """There is one for each column, which is empty where the list has none."""
    body: Rows
    recognised: bool = False
    """This tells whether the header was found by a heading that is known or was named."""
    notes: list[Note] = field(default_factory=list)

    def sample(self, column: int) -> list[str]:
        return [text for _, cells in self.body[:_SAMPLE] if (text := text_in(cells, column))]

    def label(self, column: int) -> str:
        heading = self.headings[column]
        return quoted(heading) if heading else f"column {column + 1}"


def layout_of_text(text: str, choices: Choices) -> Layout:
    if choices.header is None:
        aligned = [(line, re.split(r"\s{2,}", each.strip())) for line, each in enumerate(text.split("\n"), 1)]
        table = table_in_text(text, _counter(choices), SUBJECT, [aligned])
        if table and not _is_false_header(table, text):
            return _known_layout(table, len(table.header))
    if names := _names_on_one_line(text):
        note = Note("lines", f"The one line was read as {len(names)} names.")
        return Layout([], None, [""], list(enumerate(([name] for name in names), 1)), notes=[note])
    return _layout_by_shape(_split_by_shape(text, choices), choices)


def layout_of_sheet(rows: Rows, choices: Choices) -> Layout:
    table = table_in_rows(rows, _counter(choices)) if choices.header is None else None
    if table and not _is_false_header(table):
        return _known_layout(table, _width(rows))
    return _layout_by_shape(rows, choices)


def _counter(choices: Choices) -> CountColumns:
    name, id = choices.name or "", "" if is_none(choices.id) else choices.id or ""
    named = {heading_key(each) for each in (*name.split(","), id) if number_in(each) is None} - {""}

    def count_columns(cells: list[str]) -> int:
        found = len(named.intersection(map(heading_key, cells))) or ("," in name and name in cells)
        return 10 * found + Headings(cells).count()  # A heading that she named outweighs any other.

    return count_columns


def _known_layout(table: Table, width: int) -> Layout:
    return Layout(table.above, table.header_line, _padded(table.header, width), table.body, recognised=True)


def _is_false_header(table: Table, text: str = "") -> bool:
    """Tells whether a word like "Student" was a person's role, or the title of a wider table."""
    rows = [cells for _, cells in table.body[:_SAMPLE]]
    if _filled(table.header) == 1:
        # A lone comma may be that of "Last,First".
        lines = text.split("\n")[table.header_line :][:_SAMPLE]
        return mostly(lambda cells: _filled(cells) > 1, rows) or mostly(
            re.compile(r"\S[\t;|]+ ?\w|,\S.*,\S|,\d|\d,\S").search, filter(str.strip, lines)
        )
    return table.columns_found == 1 and any(
        STUDENT.match(table.header[column])
        and mostly(lambda role: STUDENT.match(role) or STAFF.match(role), (text_in(r, column) for r in rows))
        for column in Headings(table.header).names()
    )


def _names_on_one_line(text: str) -> list[str]:
    """Splits names that were pasted from a sentence, or from the recipients of an email."""
    if "\n" in (line := text.strip()) or "\t" in line:
        return []
    names = line.split("; ") if "; " in line else comma_parts(line)[0] if ", " in line else []
    enough = len(names) > (1 if "; " in line else 2)
    return names if enough and all(re.match(r"\W*[^\W\d]", name) for name in names) else []


def _split_by_shape(text: str, choices: Choices) -> Rows:
    """Uses the delimiter that splits the most lines. If none splits most of them, each line is one cell."""
    # People write "Last, First" with a space after the comma, so such a comma is not yet a delimiter.
    has_columns = choices.name not in (None, "1") or (choices.id is not None and not is_none(choices.id))
    delimiters = "\t;|," if has_columns or re.search(r',\S|",', text) else "\t;|"
    splits = [filled_rows(split_rows(text, delimiter, SUBJECT)) for delimiter in delimiters]
    best = max(splits, key=lambda rows: sum(len(cells) > 1 for _, cells in rows))
    if mostly(lambda row: len(row[1]) > 1, best):
        return best
    return [(line, ["\t".join(cells)]) for line, cells in best]


def _layout_by_shape(rows: Rows, choices: Choices) -> Layout:
    headings = [""] * _width(rows)
    if is_none(choices.header) or not rows:
        return Layout([], None, headings, rows)
    if choices.header is not None:
        return _headed(rows, _chosen_header(rows, choices.header))
    start = _first_of_table(rows)
    if (index := _likely_header(rows, start)) is not None:
        line, cells = rows[index]
        note = Note("header", f"Line {line}, {shown(cells)}, was taken to hold headings.")
        return replace(_headed(rows, index), notes=[note])
    note = Note("header", f"No headings were found, so the students begin on line {rows[start][0]}.")
    return Layout(rows[:start], None, headings, rows[start:], notes=[note])


def _chosen_header(rows: Rows, choice: str) -> int:
    with suppress(ValueError):
        return [line for line, _ in rows].index(number_in(choice) or 0)
    raise ParleyError(
        f"The header is the number of a line that is not empty, such as {rows[0][0]}, or none. "
        f"It cannot be {quoted(choice)}."
    )


def _headed(rows: Rows, index: int) -> Layout:
    line, cells = rows[index]
    return Layout(rows[:index], line, _padded(cells, _width(rows[index:])), rows[index + 1 :])


def _first_of_table(rows: Rows) -> int:
    """A first line that is set apart by an empty one is a title."""
    lines = [line for line, _ in rows[:3]]
    return int(len(lines) == 3 and lines[1] > lines[0] + 1 and lines[2] == lines[1] + 1)


def _likely_header(rows: Rows, start: int) -> int | None:
    """Finds a row of unknown headings by how it differs from the rows below it."""
    sample = [cells for _, cells in rows[start : start + _SAMPLE]]
    usual = median_high(map(_filled, sample))
    if usual < 2 or len(sample) < 2:
        return None
    full = [index for index, cells in enumerate(sample[:HEADER_WITHIN]) if _filled(cells) >= usual]
    if not full:
        return None
    below = sample[full[0] + 1 :]
    columns = [[text_in(cells, column) for cells in below] for column in range(_width(rows))]
    if coded := [column for column, texts in enumerate(columns) if mostly(is_code, texts)]:

        def has_words_over_codes(index: int) -> bool:
            return any((text := text_in(sample[index], column)) and not is_code(text) for column in coded)

        leading = list(takewhile(has_words_over_codes, full))
        return start + leading[-1] if leading else None
    first = [text_in(sample[full[0]], column) for column in range(len(columns))]
    recurs = any(text and text in texts for text, texts in zip(first, columns, strict=True))
    return None if recurs else start + full[0]


def shown(cells: list[str]) -> str:
    """Quotes enough of a row for a reader to know it."""
    text = one_line(", ".join(cell[:100] for cell in cells if cell.strip()))
    return quoted(textwrap.shorten(text, 28, placeholder="\u2026") if " " in text[:27] else text)


def _filled(cells: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def _width(rows: Rows) -> int:
    """Leaves out the empty columns that a spreadsheet adds on the right."""
    ends = (column for _, cells in rows for column, cell in enumerate(cells, 1) if cell.strip())
    return max(ends, default=1)


def _padded(header: list[str], width: int) -> list[str]:
    return [one_line(cell) for cell in header] + [""] * (width - len(header))


def choose_sheet(layouts: dict[str, Layout], choice: str | None) -> tuple[str, list[str]]:
    """Returns the sheet to read, and any others that are as likely to be the list."""
    if choice is not None:
        for title in sorted(layouts, key=lambda title: title != choice):
            if title.casefold() == choice.casefold():
                return title, []
        raise ParleyError(f"The sheet is {listing(map(quoted, layouts), 'or')}, not {quoted(choice)}.")
    first, *others = [title for title, layout in layouts.items() if layout.recognised] or layouts
    return first, [title for title in others if layouts[title].body != layouts[first].body]
