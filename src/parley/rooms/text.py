"""Cleans what people type. It stays text: escaping is the job of whatever shows it."""

import unicodedata
from collections.abc import Container

from parley.engine.wording import one_line
from parley.rooms.refusal import Refusal

MAX_NAME = 40

# Unicode calls these letters or symbols, but they are drawn as gaps.
_BLANKS = str.maketrans(dict.fromkeys("\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159", " "))


def limited_line(text: str, what: str, limit: int) -> str:
    line = one_line(text.translate(_BLANKS)) if len(text) <= 4 * limit else text
    if not 1 <= len(line) <= limit:
        raise Refusal("bad_request", f"A {what} must have 1 to {limit} characters.")
    if not any(map(_is_drawn, line)):
        raise Refusal("bad_request", f"A {what} needs a letter, a digit or a sign that can be seen.")
    return line


def _is_drawn(char: str) -> bool:
    """Emoji that are newer than Python count too, although it has no category for them."""
    return unicodedata.category(char)[0] in "LNPS" or "\U0001f000" <= char <= "\U0001faff"


def distinct_name(text: str, taken: Container[str]) -> str:
    """The name, numbered if someone has it already. `taken` holds case-folded names."""
    name = wanted = limited_line(text, "name", MAX_NAME)
    number = 1
    while name.casefold() in taken:
        number += 1
        name = f"{wanted} {number}"
    return name
