"""Turns untrusted data into structs, with errors that name the field and what it allows."""

import json
import reprlib
from collections.abc import Mapping
from typing import Any, Literal, TypeVar, get_args

import msgspec
from msgspec import Struct, inspect

from parley.engine.errors import ParleyError
from parley.engine.labels import field_label, takes
from parley.engine.wording import listing

StructT = TypeVar("StructT", bound=Struct)

MAX_NESTING = 16

_PAGE_MISFITS = "The server did not understand this page. Reload it and try again."

_PLAIN_TYPES: dict[type[inspect.Type], str] = {
    inspect.BoolType: "true or false",
    inspect.NoneType: "null",
    inspect.FloatType: "a number",
    inspect.DictType: "an object",
    inspect.StructType: "an object",
}


def quoted(value: object) -> str:
    """Returns a short, printable form of an untrusted value."""
    if value is None or isinstance(value, bool):
        return json.dumps(value)
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    return reprlib.repr(value)


def _span(low: int | None, high: int | None) -> str:
    if high is None:
        return "" if low is None else f"at least {low}"
    return f"at most {high}" if low is None else str(low) if low == high else f"{low} to {high}"


def allowed_values(kind: inspect.Type) -> str:
    match kind:
        case inspect.Metadata():
            return allowed_values(kind.type)
        case inspect.UnionType():
            return ", or ".join(dict.fromkeys(allowed_values(member) for member in kind.types))
        case inspect.IntType():
            span = _span(kind.ge, kind.le)
            return f"a whole number ({span})" if span else "a whole number"
        case inspect.StrType():
            span = _span(kind.min_length, kind.max_length)
            return f"text ({span} characters)" if span else "text"
        case inspect.LiteralType():
            return listing(map(json.dumps, kind.values), "or")
        case inspect.CollectionType():
            span = _span(kind.min_length, kind.max_length)
            return f"a list{f' of {span} items' if span else ''}, each {allowed_values(kind.item_type)}"
    return _PLAIN_TYPES.get(type(kind), "any value")


def read_struct(data: object, struct: type[StructT], what: str, part: str = "field") -> StructT:
    """Converts `data` to the struct. Messages call the whole `what`, and each of its members a `part`."""
    try:
        return msgspec.convert(data, struct)
    except (msgspec.ValidationError, UnicodeError) as error:
        fault = _first_fault(data, struct, what, part)
        raise fault or ParleyError(f"{what} is malformed: {error}.", on_screen=_PAGE_MISFITS) from None


def _first_fault(data: object, struct: type[Struct], what: str, part: str) -> ParleyError | None:
    if not isinstance(data, Mapping):
        return ParleyError(f"{what} must be an object, not {quoted(data)}.", on_screen=_PAGE_MISFITS)
    fields = {field.encode_name: field for field in msgspec.structs.fields(struct)}
    config = struct.__struct_config__
    for name in data if config.forbid_unknown_fields else ():
        if name not in fields and name != config.tag_field:
            return ParleyError(
                f"{what} has no {part} {quoted(name)}. It allows {listing(fields) or 'none'}.",
                on_screen=f"{what} has no such {part}. The page or its link may be out of date.",
            )
    for name, field in fields.items():
        kind = inspect.type_info(field.type)
        allows, on_screen = allowed_values(kind), f"{field_label(name, kind)} takes {takes(kind)}."
        if name not in data:
            if field.required:
                return ParleyError(f"{what} needs the {part} {name}: {allows}.", on_screen=on_screen)
            continue
        try:
            msgspec.convert(data[name], field.type)
        except (msgspec.ValidationError, UnicodeError) as error:
            inside = isinstance(data[name], list | dict) and " - at " in str(error)
            found = f": {error}" if inside else f", not {quoted(data[name])}"
            return ParleyError(f"The {part} {name} allows {allows}{found}.", on_screen=on_screen)
    return None


_members: dict[int, tuple[Any, dict[str, type[Struct]]]] = {}
"""Each union's members by tag. The key is the union's id, because hashing a large union is slow.

The union is stored too, so that its id is never reused.
"""


def _by_tag(union: Any) -> dict[str, type[Struct]]:
    if id(union) not in _members:
        members = get_args(union) or (union,)
        _members[id(union)] = union, {member.__struct_config__.tag: member for member in members}
    return _members[id(union)][1]


def read_tagged(data: object, union: Any, noun: Literal["action", "command", "message"]) -> Any:
    """Converts `data` to the member of `union` that its "type" names."""
    members = _by_tag(union)
    tag = data.get("type") if isinstance(data, (dict, Mapping)) else None
    if not isinstance(tag, str) or tag not in members:
        raise ParleyError(
            f"Every {noun} is an object whose type is {listing(members, 'or')}.", on_screen=_PAGE_MISFITS
        )
    return read_struct(data, members[tag], f"The {tag} {noun}")


def read_json(raw: bytes | str, what: str, on_screen: str = _PAGE_MISFITS) -> Any:
    """Parses JSON, in any of the Unicode encodings that editors and shells save."""
    try:
        text = raw if isinstance(raw, str) else raw.decode(json.detect_encoding(raw))
        data = msgspec.json.decode(text)
        if text.count("[") + text.count("{") > MAX_NESTING and _is_too_deep(data):
            raise RecursionError
    except RecursionError:
        fault = f"is nested more than {MAX_NESTING} levels deep."
    except UnicodeError:
        fault = "is not Unicode text. Save it as UTF-8."
    except msgspec.MsgspecError as error:
        fault = f"is not valid JSON ({error})."
    else:
        return data
    raise ParleyError(f"{what} {fault}", on_screen=on_screen)


def _is_too_deep(data: object) -> bool:
    level = [data]
    for _ in range(MAX_NESTING + 1):
        level = [
            child
            for node in level
            if isinstance(node, dict | list)
            for child in (node.values() if isinstance(node, dict) else node)
        ]
        if not level:
            return False
    return True
