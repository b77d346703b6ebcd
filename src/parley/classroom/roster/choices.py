"""What an instructor may choose about a class list, and what she is told about the rest."""

import re
from typing import Literal

from msgspec import Struct

from parley.engine.errors import ParleyError
from parley.engine.validation import quoted

NONE = "none"

Topic = Literal["encoding", "sheet", "header", "name", "id", "lines"]
"""Names the choice that would settle a matter, so that a page or a command can point to it."""


class Note(Struct, frozen=True):
    topic: Topic
    text: str


class Choices(Struct, frozen=True):
    """Each is spelled as it is on the command line, and `None` leaves it to be worked out."""

    encoding: str | None = None
    sheet: str | None = None
    header: str | None = None
    """This is the number of the line that holds the headings, or "none"."""
    name: str | None = None
    """These are headings or column numbers, with commas between them."""
    id: str | None = None
    """This is a heading, a column number or "none"."""
    keep_lines: str | None = None
    """These are the numbers of lines to read as students, whatever they look like."""
    skip_lines: str | None = None
    """These are the numbers of lines to leave out."""


def is_none(choice: str | None) -> bool:
    return choice is not None and choice.strip().casefold() == NONE


def number_in(choice: str) -> int | None:
    return int(choice) if re.fullmatch(r"\s*[0-9]{1,9}\s*", choice) else None


def line_numbers(choice: str | None, purpose: str) -> set[int]:
    numbers = [number_in(part) for part in choice.split(",")] if choice else []
    if None in numbers:
        raise ParleyError(f"The lines to {purpose} are numbers with commas, as in 2,5, not {quoted(choice)}.")
    return {number for number in numbers if number is not None}
