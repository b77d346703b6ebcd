"""Matches what a student types to an entry in the class list."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

_UNACCENTED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "\u0131": "i"})


class Student(Struct, frozen=True):
    name: str
    id: str | None


@lru_cache(maxsize=4096)
def words_of(text: str) -> tuple[str, ...]:
    """Splits text into words, without their case, accents or punctuation."""
    folded = unicodedata.normalize("NFKD", text.casefold().translate(_UNACCENTED))
    return tuple(re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f'\u2019\u02bc]", "", folded)))


def same_name(one: str, other: str) -> bool:
    return sorted(words_of(one) or [one]) == sorted(words_of(other) or [other])


def find_students(roster: Sequence[Student], typed: str) -> list[Student]:
    """Returns the students whom an id or a name could mean, by the strictest match that finds anyone."""
    words = words_of(typed)
    digits = "".join(words)
    ids = [(student, "".join(words_of(student.id))) for student in roster if student.id]
    return (
        [student for student, plain in ids if digits and plain == digits]
        or [student for student, plain in ids if digits and plain.lstrip("0") == digits.lstrip("0")]
        or [student for student in roster if same_name(student.name, typed)]
        # Lists carry middle names that people do not type.
        or [
            student for student in roster if len(set(words)) > 1 and set(words) <= set(words_of(student.name))
        ]
    )
