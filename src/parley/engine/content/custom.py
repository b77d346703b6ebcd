"""Custom content: a game's cards, prices or map as JSON data, in place of those it comes with."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any, Generic, TypeVar, cast

import msgspec
from msgspec import Meta, Struct

from parley.engine.content.numbers import Keys, dotted
from parley.engine.content.sheets import Part
from parley.engine.errors import ParleyError
from parley.engine.parts import to_json

ContentT = TypeVar("ContentT")

MAX_CONTENT_BYTES = 256 * 1024
CONTENT = "content"
"""This is the option's name in every game that has custom content."""

CustomContent = Annotated[
    dict[str, Any] | None,
    Meta(
        title="Custom content",
        description="Replaces the game's cards, prices or map. Start from `parley content export`.",
        extra={"content": True},
    ),
]

UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufffd-\uffff]")


class Flaw(Struct, frozen=True):
    """A fault in content whose values are each in range but do not go together."""

    at: Keys
    """The path through the content to the value that is best changed."""
    cause: str
    on_screen: str = ""
    """The same in an editor's words, if the cause names fields as a file spells them."""


@dataclass(frozen=True)
class GameContent(Generic[ContentT]):
    """A game's cards, prices or map."""

    built_in: ContentT
    """The struct read from the game's data files. An option of type `Numbers` changes its numbers."""
    sheets: Sequence[Part] = ()
    """These lay the content out as files to edit. A game that has them needs a `CustomContent` option."""
    flaws: Callable[[ContentT], Iterable[Flaw]] = lambda _: ()
    """Finds all that makes custom content unplayable. A server calls it too, so it must be quick."""
    stand_ins: Callable[[Any], Any] = lambda _: None
    """Given an opening state, returns what a printed copy needs for chance that dice cannot give."""

    def chosen_by(self, options: Any) -> ContentT:
        return self.for_key(content_key(options.content))

    def for_key(self, key: bytes | None) -> ContentT:
        """Returns the content for a `content_key`. Raises ParleyError if custom content is faulty."""
        struct: type = type(self.built_in)
        return self.built_in if key is None else cast(ContentT, read_custom(key, struct, self.flaws))


def refuse(flaws: Iterable[Flaw]) -> None:
    for flaw in flaws:
        raise ParleyError(flaw.cause, on_screen=flaw.on_screen or None)


def content_key(custom: Mapping[str, Any] | None) -> bytes | None:
    """Turns the option's value into a cache key. Unlike `==`, the key depends on the order of the cards."""
    if custom is None:
        return None
    try:
        key = msgspec.json.encode(custom)
    except (TypeError, ValueError, OverflowError, RecursionError):
        raise ParleyError("The option content allows only JSON data.") from None
    if len(key) > MAX_CONTENT_BYTES:
        raise ParleyError(f"The option content allows up to {MAX_CONTENT_BYTES // 1024} KB.")
    return key


@lru_cache(maxsize=16)
def read_custom(key: bytes, struct: type[Struct], flaws_of: Callable[[Any], Iterable[Flaw]]) -> Any:
    try:
        content = msgspec.json.decode(key, type=struct)
    except (msgspec.MsgspecError, RecursionError) as error:
        cause = UNPRINTABLE.sub(" ", str(error)[:200])
        raise ParleyError(
            f"The option content is malformed: {cause}.",
            on_screen="The custom content is damaged, or is for another game. Upload its files again.",
        ) from None
    if any(UNPRINTABLE.search(text) or not text.strip() for text in _texts(to_json(content))):
        raise ParleyError("The option content allows only one line of printable text in each place.")
    for flaw in flaws_of(content):
        raise ParleyError(
            f"The option content is wrong at {dotted(flaw.at)}: {flaw.cause}",
            on_screen=flaw.on_screen or flaw.cause,
        )
    return content


def _texts(node: object) -> Iterator[str]:
    if isinstance(node, str):
        yield node
    elif isinstance(node, dict | list):
        for child in (*node, *node.values()) if isinstance(node, dict) else node:
            yield from _texts(child)
