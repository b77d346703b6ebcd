"""Tidies the cells of a class list, and tells what kind of value one holds."""

import re
from collections.abc import Callable, Iterable
from typing import TypeVar

from parley.engine.wording import one_line

T = TypeVar("T")

STAFF = re.compile(
    r"teach|instructor|assistant|\bta\b|observer|designer|grader|\bprof|tutor|lecturer|faculty|staff"
    r"|admin|manager|coordinator|facilitator|course builder|dozent|trainer|lehr(er|ende)|enseignant|docent",
    re.IGNORECASE,
)
STUDENT = re.compile(
    r"stud(ent|ier)|learner|pupil|participant|teilnehm|[eé]tudiant|estudiante|alumn[oa]", re.IGNORECASE
)

_NO_VALUE = {"n/a", "#n/a", "none", "\\n"}
_NO_ID = {*_NO_VALUE, "null", "nan", "na"}  # Null, Nan and Na are real names.
_SUFFIX = re.compile(r"(jr|sr|ii|iii|iv)\.?", re.IGNORECASE)


def text_in(cells: list[str], column: int | None) -> str:
    """Returns the cell's text, or nothing for a mark that stands in for a value, such as a dash."""
    text = one_line(cells[column]) if column is not None and column < len(cells) else ""
    return text if any(map(str.isalnum, text)) and text.casefold() not in _NO_VALUE else ""


def is_code(text: str) -> bool:
    """Tells a number, an id or an address from a name or a heading."""
    return re.search(r"[\d@]", text) is not None


def mostly(test: Callable[[T], object], values: Iterable[T]) -> bool:
    verdicts = [bool(test(value)) for value in values]
    return 2 * sum(verdicts) > len(verdicts)


def comma_parts(name: str) -> tuple[list[str], list[str]]:
    """Splits a name at its commas, and sets apart any suffix such as Jr."""
    parts = [part.strip() for part in name.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if _SUFFIX.fullmatch(part)]
    return [part for part in parts if part not in suffixes], suffixes


def given_name_first(name: str) -> str:
    names, suffixes = comma_parts(name)
    return " ".join([*names[1:], *names[:1], *suffixes])


def bare_id(text: str) -> str | None:
    # Spreadsheets and platforms wrap or prefix a number to keep its zeros, or add a decimal point.
    bare = re.sub(r"""^="(.*)"$|^['#](.*)$|^(\d+)\.0+$""", lambda found: found[found.lastindex or 0], text)
    return bare if bare and bare.casefold() not in _NO_ID else None
