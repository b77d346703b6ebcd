"""Cleans what people type. It stays text: escaping is the job of whatever shows it."""

from collections.abc import Container

from parley.engine.wording import one_line
from parley.rooms.refusal import Refusal

MAX_NAME = 40


def limited_line(text: str, what: str, limit: int) -> str:
    line = one_line(text) if len(text) <= 4 * limit else text
    if not 1 <= len(line) <= limit:
        raise Refusal("bad_request", f"A {what} must have 1 to {limit} characters.")
    return line


def distinct_name(text: str, taken: Container[str]) -> str:
    """The name, numbered if someone has it already. `taken` holds case-folded names."""
    name = wanted = limited_line(text, "name", MAX_NAME)
    number = 1
    while name.casefold() in taken:
        number += 1
        name = f"{wanted} {number}"
    return name
