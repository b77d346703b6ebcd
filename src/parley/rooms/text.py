"""Cleans what people type. It stays text: escaping is the job of whatever shows it."""

import unicodedata
from collections.abc import Container

from parley.rooms.refusal import Refusal

MAX_NAME = 40

# These can reverse the text around a name, or make a name invisible.
_INVISIBLE = frozenset("\u200b\u2060\ufeff\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def one_line(text: str) -> str:
    kept = (
        char
        for char in unicodedata.normalize("NFC", text)
        if char.isspace() or (char not in _INVISIBLE and unicodedata.category(char) not in ("Cc", "Cs"))
    )
    return " ".join("".join(kept).split())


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
