"""Small helpers for writing sentences."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

# These can reverse the text around a name, or make a name invisible.
_INVISIBLE = frozenset("\u200b\u2060\ufeff\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def listing(items: Iterable[str], joiner: str = "and") -> str:
    words = list(items)
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def dollars(amount: int) -> str:
    return f"{'-' if amount < 0 else ''}${abs(amount):,}"


def in_words(number: int) -> str:
    words = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
    return words[number] if 0 <= number < len(words) else str(number)


def counted_in_words(count: int, noun: str) -> str:
    return f"{in_words(count)} {noun}{'' if count == 1 else 's'}"


def ordinal(number: int) -> str:
    suffix = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{suffix}"


def seat_names(seats: int) -> list[str]:
    return [f"Seat {seat}" for seat in range(seats)]


def player(seat: int) -> str:
    """Stands for a player. In words it becomes her name, and among taps it means a tap on her."""
    return f"{{seat {seat}}}"


def with_names(text: str, names: Sequence[str]) -> str:
    """Puts a name in the place of each `player`."""
    by_mark = {player(seat): name for seat, name in enumerate(names)}
    return re.sub(r"\{seat \d+\}", lambda mark: by_mark.get(mark[0], mark[0]), text)


def one_line(text: str) -> str:
    kept = (
        char
        for char in unicodedata.normalize("NFC", text)
        if char.isspace() or (char not in _INVISIBLE and unicodedata.category(char) not in ("Cc", "Cs"))
    )
    return " ".join("".join(kept).split())
