"""Changes to the numbers in a game's content, each named by its path: `industries.grain.cost`."""

import difflib
from collections.abc import Iterable, Iterator, Mapping
from functools import reduce
from operator import getitem
from typing import Annotated, Any, Literal, TypeVar, get_origin

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import fields

from parley.engine.errors import ParleyError
from parley.engine.parts import to_json
from parley.engine.validation import quoted
from parley.engine.wording import listing

ContentT = TypeVar("ContentT", bound=Struct)
Keys = tuple[str | int, ...]

_Whole = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]
Number = _Whole | Annotated[tuple[_Whole, ...], Meta(max_length=200)]

Numbers = Annotated[
    dict[str, Number] | None,
    Meta(
        title="The game's numbers",
        description="Prices, amounts and sizes to change, by name.",
        extra={"numbers": True},
    ),
]


def _members(node: object) -> Iterable[tuple[str | int, Any]]:
    if isinstance(node, Struct):
        free = (field for field in fields(node) if get_origin(field.type) is not Literal)
        return ((field.encode_name, getattr(node, field.name)) for field in free)
    return (
        node.items() if isinstance(node, dict) else enumerate(node) if isinstance(node, list | tuple) else ()
    )


def dotted(keys: Keys) -> str:
    """In names, lists count from 1, as people do."""
    return ".".join(str(key + 1) if isinstance(key, int) else key for key in keys)


def _places(node: object, keys: Keys = ()) -> Iterator[tuple[str, Keys, Any]]:
    """Each number's name, the way to it, and its value."""
    if type(node) is int or (isinstance(node, tuple) and node and all(type(each) is int for each in node)):
        yield dotted(keys), keys, node
        return
    for key, child in _members(node):
        yield from _places(child, (*keys, key))


def numbers_in(content: Struct) -> dict[str, Any]:
    return {name: to_json(value) for name, _, value in _places(content)}


def with_numbers(content: ContentT, changes: Mapping[str, Any] | None) -> ContentT:
    """Checks each new value against its field. Whether they go together is for the game to check."""
    if not changes:
        return content
    data = to_json(content)
    places = {name: keys for name, keys, _ in _places(content)}
    for path, value in changes.items():
        if path not in places:
            near = difflib.get_close_matches(path[:100], places, cutoff=0.55)
            hint = f"Did you mean {listing(near, 'or')}?" if near else "`parley games` lists them."
            raise ParleyError(f"The option numbers has no {quoted(path)}. {hint}")
        *way, last = places[path]
        reduce(getitem, way, data)[last] = value
        try:
            content = msgspec.convert(data, type(content))
        except msgspec.ValidationError as error:
            cause = str(error).partition(" - at ")[0].replace("`int`", "a whole number")
            raise ParleyError(f"The number {path} cannot be {quoted(value)}. {cause}.") from None
    return content
