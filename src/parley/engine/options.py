"""Describes a game's options, for the lobby's form, for `parley games` and for the errors in them."""

import re
from collections.abc import Sequence
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, inspect, structs

from parley.engine.content.numbers import numbers_in
from parley.engine.errors import ParleyError
from parley.engine.labels import field_label, label, name_label
from parley.engine.parts import Options, to_json
from parley.engine.validation import allowed_values
from parley.engine.wording import ordinal

Control = Literal[
    "switch", "number", "number_row", "choice", "seat", "labels", "texts", "numbers", "content", "json"
]

FirstSeat = Annotated[
    int | None,
    Meta(title="First to play", description="Who begins. Left unset, chance decides.", extra={"seat": True}),
]


def by_turn_order(seats: int, title: str, description: str) -> Meta:
    """Describes a tuple with a number for each place in turn order, set as `NAME.1st` and so on."""
    places = [ordinal(place + 1) for place in range(seats)]
    return Meta(
        min_length=seats, max_length=seats, title=title, description=description, extra={"items": places}
    )


def dealt_from(first_seat: int, seats: int, by_place: Sequence[int]) -> list[int]:
    """Turns a number for each place in turn order into a number for each seat."""
    return [by_place[(seat - first_seat) % seats] for seat in range(seats)]


class OptionInfo(Struct, frozen=True):
    name: str
    title: str
    description: str
    allows: str
    default: Any
    secret: bool
    """Whether only the host may know its value."""
    control: Control
    low: int | None = None
    high: int | None = None
    labels: dict[str, str] = {}
    """The things that can be renamed, each with its usual name, or the `texts` with their usual values."""
    numbers: dict[str, Any] = {}
    """The content's numbers, with each one's usual value."""
    choices: dict[str, str] = {}
    """The values of a `choice`, with what each is called."""
    edition: bool = False
    """Whether this `choice` picks between editions of the game, each with its own name and rulebook."""
    items: tuple[str, ...] = ()
    """What each number of a `number_row` is called."""
    told: str = ""
    """A sentence that announces a changed `number` or `switch`, with `{}` for its value."""


def describe_options(options: type[Options], content: Struct | None) -> tuple[OptionInfo, ...]:
    struct = inspect.type_info(options)
    assert isinstance(struct, inspect.StructType)
    defaults = to_json(options())
    return tuple(_describe(field, defaults[field.name], content) for field in struct.fields)


def _describe(field: inspect.Field, default: Any, content: Struct | None) -> OptionInfo:
    meta = field.type if isinstance(field.type, inspect.Metadata) else inspect.Metadata(field.type)
    schema = meta.extra_json_schema or {}
    heading = field.name, schema.get("title", field.name), schema.get("description", "")
    extra = meta.extra or {}
    allows = "a seat's number, or null" if extra.get("seat") else allowed_values(meta.type)
    common = *heading, allows, default, bool(extra.get("secret"))
    if labels := extra.get("labels"):
        return OptionInfo(*common, "labels", labels=labels)
    if (field_name := extra.get("replaces")) and content:
        return OptionInfo(*common, "texts", labels=getattr(content, field_name))
    if extra.get("numbers") and content:
        return OptionInfo(*common, "numbers", numbers=numbers_in(content))
    if extra.get("content"):
        return OptionInfo(*common, "content")
    if extra.get("seat"):
        return OptionInfo(*common, "seat")
    if isinstance(meta.type, inspect.LiteralType) and all(type(each) is str for each in meta.type.values):
        choices = extra.get("choices") or {each: str(each).capitalize() for each in meta.type.values}
        return OptionInfo(*common, "choice", choices=choices, edition=bool(extra.get("edition")))
    if (items := extra.get("items")) and isinstance(meta.type, inspect.CollectionType):
        each = meta.type.item_type
        if isinstance(each, inspect.IntType):
            return OptionInfo(*common, "number_row", each.ge, each.le, items=tuple(items))
    if isinstance(meta.type, inspect.IntType):
        return OptionInfo(*common, "number", meta.type.ge, meta.type.le, told=extra.get("told", ""))
    control: Control = "switch" if isinstance(meta.type, inspect.BoolType) else "json"
    return OptionInfo(*common, control, told=extra.get("told", ""))


def option_label(options: Options, name: str) -> str:
    field = next(each for each in structs.fields(options) if each.name == name)
    return field_label(name, inspect.type_info(field.type))


def require_at_most(options: Options, name: str, limit: str) -> None:
    """Refuses options in which one is greater than the other that limits it."""
    if getattr(options, name) > (most := getattr(options, limit)):
        raise ParleyError(
            f"The option {name} allows at most {limit}, {most}.",
            on_screen=f"{option_label(options, name)} cannot be more than {option_label(options, limit)}, "
            f"which is {most}.",
        )


def with_labels(message: str, infos: Sequence[OptionInfo]) -> str:
    """Puts the form's labels in place of the names of options and numbers in a game's own message.

    A name that is a plain word is left alone unless it is introduced, as in "the option rounds".
    """
    titles = {option.name: option.title for option in infos}
    numbers = [f".{path}." for option in infos for path in option.numbers]

    def relabel(found: re.Match[str]) -> str:
        introduced, name = found.groups()
        if introduced or not name.isalpha():
            if name in titles:
                return label(titles[name])
            if not name[0].isdigit() and any(f".{name}." in path for path in numbers):
                return name_label(name)
        return found[0]

    return re.sub(r"([Tt]he (?:option|number) )?(\w+(?:[.-]\w+)*)", relabel, message)
