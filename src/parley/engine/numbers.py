"""Changes to the numbers in a game's content, each named by its path: `industries.grain.cost`."""

import difflib
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from parley.engine.errors import ParleyError
from parley.engine.parts import to_json
from parley.engine.validation import quoted
from parley.engine.wording import listing

ContentT = TypeVar("ContentT", bound=Struct)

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


def _places(node: Any, path: str = "") -> Iterator[tuple[str, Any, Any]]:
    """Each number's path, its container and its key there. Lists count from 1, as people do."""
    for key, child in node.items() if isinstance(node, dict) else enumerate(node):
        name = f"{path}{key if isinstance(node, dict) else key + 1}"
        if type(child) is int or (isinstance(child, list) and child and all(type(x) is int for x in child)):
            yield name, node, key
        elif isinstance(child, dict | list):
            yield from _places(child, f"{name}.")


def numbers_in(content: Struct) -> dict[str, Any]:
    return {path: node[key] for path, node, key in _places(to_json(content))}


def with_numbers(content: ContentT, changes: Mapping[str, Any] | None) -> ContentT:
    """Checks each new value against its field. Whether they go together is for the game to check."""
    if not changes:
        return content
    data = to_json(content)
    places = {path: (node, key) for path, node, key in _places(data)}
    for path, value in changes.items():
        if path not in places:
            near = difflib.get_close_matches(path[:100], places, cutoff=0.55)
            hint = f"Did you mean {listing(near, 'or')}?" if near else "`parley games` lists them."
            raise ParleyError(f"The option numbers has no {quoted(path)}. {hint}")
        node, key = places[path]
        node[key] = value
        try:
            content = msgspec.convert(data, type(content))
        except msgspec.ValidationError as error:
            cause = str(error).partition(" - at ")[0].replace("`int`", "a whole number")
            raise ParleyError(f"The number {path} cannot be {quoted(value)}. {cause}.") from None
    return content
