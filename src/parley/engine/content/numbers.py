"""Changes to the numbers in a game's content, each named by its path: `industries.grain.cost`."""

import difflib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import reduce
from operator import getitem
from typing import Annotated, Any, Literal, TypeVar, get_origin

import msgspec
from msgspec import Meta, Struct, inspect
from msgspec.structs import fields

from parley.engine.errors import ParleyError
from parley.engine.labels import name_label, takes
from parley.engine.parts import to_json
from parley.engine.validation import allowed_values, quoted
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
        changeable = (field for field in fields(node) if get_origin(field.type) is not Literal)
        return ((field.encode_name, getattr(node, field.name)) for field in changeable)
    return (
        node.items() if isinstance(node, dict) else enumerate(node) if isinstance(node, list | tuple) else ()
    )


def dotted(keys: Keys) -> str:
    """Joins a path into a name. In a name, the items of a list count from 1."""
    return ".".join(str(key + 1) if isinstance(key, int) else key for key in keys)


def _find_numbers(node: object, keys: Keys = ()) -> Iterator[tuple[str, Keys, Any]]:
    """Yields the name, the path and the value of each number."""
    if type(node) is int or (isinstance(node, tuple) and node and all(type(each) is int for each in node)):
        yield dotted(keys), keys, node
        return
    for key, child in _members(node):
        yield from _find_numbers(child, (*keys, key))


def numbers_in(content: Struct) -> dict[str, Any]:
    return {name: to_json(value) for name, _, value in _find_numbers(content)}


def _kind_at(kind: inspect.Type, keys: Keys) -> inspect.Type:
    match kind:
        case inspect.Metadata():
            return _kind_at(kind.type, keys)
        case inspect.StructType() if keys:
            return _kind_at(next(each.type for each in kind.fields if each.encode_name == keys[0]), keys[1:])
        case inspect.DictType() if keys:
            return _kind_at(kind.value_type, keys[1:])
        case inspect.CollectionType() if keys:
            return _kind_at(kind.item_type, keys[1:])
    return inspect.type_info(Number) if keys else kind


def _refusal(content: Struct, keys: Keys, value: object) -> ParleyError:
    kind, path = _kind_at(inspect.type_info(type(content)), keys), dotted(keys)
    return ParleyError(
        f"The number {path} cannot be {quoted(value)}. It allows {allowed_values(kind)}.",
        on_screen=f"{name_label(path)} takes {takes(kind)}.",
    )


def require_numbers(content: Struct, changes: object) -> None:
    """Names the change whose value is no number at all, which reading the whole option would not."""
    for path, value in changes.items() if isinstance(changes, Mapping) else ():
        try:
            msgspec.convert(value, Number)
        except msgspec.ValidationError:
            for name, keys, _ in _find_numbers(content):
                if name == path:
                    raise _refusal(content, keys, value) from None
            raise ParleyError(
                f"The number {quoted(path)} cannot be {quoted(value)}. It allows whole numbers.",
                on_screen=f"{name_label(str(path))} takes whole numbers.",
            ) from None


def _similar_names(typed: str, names: Iterable[str]) -> list[str]:
    """People type only the end of a long name, so as many parts of each are compared as were typed."""
    by_ending = defaultdict(list)
    for name in names:
        by_ending[".".join(name.split(".")[-1 - typed.count(".") :])].append(name)
    close = difflib.get_close_matches(typed, by_ending, cutoff=0.55)
    return [name for ending in close for name in by_ending[ending]][:3]


def with_numbers(content: ContentT, changes: Mapping[str, Any] | None) -> ContentT:
    """Returns the content with the changes made. The game must check that the new values go together."""
    if not changes:
        return content
    data = to_json(content)
    keys_by_name = {name: keys for name, keys, _ in _find_numbers(content)}
    for path, value in changes.items():
        if path not in keys_by_name:
            similar = _similar_names(path[:100], keys_by_name)
            hint = f"Did you mean {listing(similar, 'or')}?" if similar else "`parley games` lists them."
            raise ParleyError(
                f"The option numbers has no {quoted(path)}. {hint}",
                on_screen=f"This game has no number called {name_label(path)}.",
            )
        *parents, last = keys_by_name[path]
        reduce(getitem, parents, data)[last] = value
        try:
            content = msgspec.convert(data, type(content))
        except msgspec.ValidationError:
            raise _refusal(content, keys_by_name[path], value) from None
    return content
