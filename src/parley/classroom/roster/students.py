"""An entry in a class list, and how two spellings of a name are compared."""

import re
import unicodedata
from functools import lru_cache

from msgspec import Struct

NameKey = tuple[str, ...]

_UNACCENTED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "\u0131": "i"})


class Student(Struct, frozen=True):
    name: str
    id: str | None


@lru_cache(maxsize=4096)
def words_of(text: str) -> tuple[str, ...]:
    """Splits text into words, without their case, accents or punctuation."""
    folded = unicodedata.normalize("NFKD", text.casefold().translate(_UNACCENTED))
    return tuple(re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f'\u2019\u02bc]", "", folded)))


def name_key(name: str) -> NameKey:
    """Two spellings of a name have the same key, whatever their case, accents and order."""
    return tuple(sorted(words_of(name) or [name]))
