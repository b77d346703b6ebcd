"""Describes a game's options and sheets as forms, from which the workshop draws an editor for any game."""

from collections.abc import Iterator, Mapping
from typing import Literal

from msgspec import Struct, inspect
from msgspec.structs import replace

from parley.content.values import OPTIONS, Value, option_values, sheet_values
from parley.engine.content.sheets import Part, RowSheet, ValueSheet, bare, spaced
from parley.engine.game import AnyGame


class FormField(Struct, frozen=True):
    name: str
    label: str
    meaning: str
    control: Literal["number", "text", "choice", "switch", "list"]
    low: int | None = None
    high: int | None = None
    """For text, this is its greatest length."""
    choices: list[tuple[str, str]] = []
    """Each has a cell's text, and what it is called."""
    items: tuple[str, ...] = ()
    """What each place in a list is called, if they are fixed."""
    dollars: bool = False


class SheetForm(Struct, frozen=True):
    name: str
    title: str
    note: str
    shape: Literal["values", "rows", "drawing"]
    edition: str | None = None
    fields: list[FormField] = []
    noun: str = ""
    key: str | None = None
    named_by: str | None = None
    most_rows: int = 0


def forms_of(game: AnyGame) -> list[SheetForm]:
    note = "The rules that a table's host can also set."
    options = SheetForm(OPTIONS, "Options", note, "values", fields=list(_option_fields(game)))
    return [*(_form(game, part) for part in game.content.sheets), options]


def _field(name: str, label: str, meaning: str, kind: inspect.Type, words: Mapping[str, str]) -> FormField:
    members = found.types if isinstance(found := bare(kind), inspect.UnionType) else (found,)
    filled = [bare(each) for each in members if not isinstance(each, inspect.NoneType)]
    match filled[0]:
        case inspect.IntType(ge=low, le=high):
            return FormField(name, label, meaning, "number", low, high)
        case inspect.BoolType():
            return FormField(name, label, meaning, "switch")
        case inspect.LiteralType(values=values):
            named = dict(words) | {str(each): words.get(str(each), spaced(str(each))) for each in values}
            empty = [("", "None")] * (len(filled) < len(members))
            return FormField(name, label, meaning, "choice", choices=[*empty, *named.items()])
        case inspect.CollectionType():
            return FormField(name, label, meaning, "list")
    return FormField(name, label, meaning, "text", high=getattr(filled[0], "max_length", None))


def _value_field(value: Value) -> FormField:
    field = _field(value.name, value.label, value.meaning, value.kind, value.choices)
    return replace(field, control="list") if isinstance(value.default, list) else field


def _option_fields(game: AnyGame) -> Iterator[FormField]:
    infos = {option.name: option for option in game.option_infos}
    for value in option_values(game):
        field, option = _value_field(value), infos[value.name.partition(".")[0]]
        if option.control == "seat":
            seats = [(str(seat), f"Seat {seat + 1}") for seat in range(game.about.max_seats)]
            yield replace(field, control="choice", choices=[("", "By chance"), *seats])
        elif option.control in ("labels", "numbers"):
            yield replace(field, meaning="", low=None, high=field.high if field.control == "text" else None)
        elif option.control != "texts" or not game.content.sheets:
            yield replace(field, items=option.items)


def _form(game: AnyGame, part: Part) -> SheetForm:
    form = SheetForm(part.name, part.heading, part.note, "drawing", part.edition)
    if isinstance(part, ValueSheet):
        form = replace(form, shape="values", fields=list(map(_value_field, sheet_values(game, part))))
    elif isinstance(part, RowSheet):
        kind = inspect.type_info(type(game.content.built_in))
        fields = [
            _field(name, part.label(name), part.meanings[name], column.type, part.wording(name).choices)
            for name, column in part.columns(kind).items()
        ]
        form = replace(form, shape="rows", fields=fields, most_rows=part.row_span(kind)[1])
        form = replace(form, noun=part.noun, key=part.key, named_by=part.named_by)
    return replace(
        form, fields=[replace(each, dollars=part.wording(each.name).dollars) for each in form.fields]
    )
