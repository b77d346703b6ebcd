"""Lists the rows of the sheets that pair a name with a value: the options, and a game's single numbers."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct, inspect

from parley.content.cells import describe_allowed
from parley.engine.content.numbers import Number
from parley.engine.content.sheets import ValueSheet, bare, fields_of
from parley.engine.game import AnyGame
from parley.engine.parts import to_json

OPTIONS = "options"
COLUMNS = ("name", "value", "allows", "meaning")


class Value(Struct, frozen=True):
    name: str
    default: Any
    kind: inspect.Type
    allows: str
    meaning: str


def sheet_values(game: AnyGame, sheet: ValueSheet) -> list[Value]:
    usual = sheet.within(to_json(game.content.built_in))
    fields = fields_of(sheet.kind_within(inspect.type_info(type(game.content.built_in))))
    return [
        Value(name, usual[name], fields[name].type, describe_allowed(fields[name].type), meaning)
        for name, meaning in sheet.meanings.items()
    ]


def option_values(game: AnyGame) -> Iterator[Value]:
    """An option that holds several things has a row for each, named `option.key`."""
    fields = fields_of(inspect.type_info(game.options_type))
    for option in game.option_infos:
        kind = fields[option.name].type
        if option.control == "labels":
            label = _label_kind(kind)
            for key, usual in option.labels.items():
                yield Value(f"{option.name}.{key}", usual, label, describe_allowed(label), option.description)
        elif option.control == "numbers":
            for key, usual in () if game.content.sheets else option.numbers.items():
                words = "a list of whole numbers" if isinstance(usual, list) else "a whole number"
                yield Value(f"{option.name}.{key}", usual, inspect.type_info(Number), words, option.title)
        elif option.control != "content":
            words = (
                "a seat's number, from 0, or an empty cell"
                if option.control == "seat"
                else describe_allowed(kind)
            )
            yield Value(option.name, option.default, kind, words, option.description)


def _label_kind(kind: inspect.Type) -> inspect.Type:
    members = found.types if isinstance(found := bare(kind), inspect.UnionType) else (found,)
    return next(each.value_type for each in map(bare, members) if isinstance(each, inspect.DictType))
