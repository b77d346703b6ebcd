"""Lists the rows of the sheets that pair a name with a value: the options, and a game's single numbers."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import Struct, inspect

from parley.content.cells import describe_allowed
from parley.engine.content.numbers import Number
from parley.engine.content.sheets import Data, ValueSheet, bare, fields_of, spaced
from parley.engine.game import AnyGame
from parley.engine.parts import to_json
from parley.tables.changes import content_for

OPTIONS = "options"
COLUMNS = ("name", "value", "allows", "meaning")


class Value(Struct, frozen=True):
    name: str
    default: Any
    kind: inspect.Type
    allows: str
    meaning: str
    label: str
    choices: Mapping[str, str] = {}


def sheet_values(game: AnyGame, sheet: ValueSheet) -> list[Value]:
    usual = sheet.within(to_json(game.content.built_in))
    fields = fields_of(sheet.kind_within(inspect.type_info(type(game.content.built_in))))
    return [
        Value(
            name,
            usual[name],
            fields[name].type,
            describe_allowed(fields[name].type),
            meaning,
            sheet.label(name),
            sheet.wording(name).choices,
        )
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
                yield Value(
                    f"{option.name}.{key}",
                    usual,
                    label,
                    describe_allowed(label),
                    option.description,
                    f"Name for {usual}",
                )
        elif option.control == "numbers":
            for key, usual in () if game.content.sheets else option.numbers.items():
                words = "a list of whole numbers" if isinstance(usual, list) else "a whole number"
                yield Value(
                    f"{option.name}.{key}",
                    usual,
                    inspect.type_info(Number),
                    words,
                    option.title,
                    spaced(", ".join(key.split("."))),
                )
        elif option.control != "content":
            words = (
                "a seat's number, from 0, or an empty cell"
                if option.control == "seat"
                else describe_allowed(kind)
            )
            yield Value(
                option.name, option.default, kind, words, option.description, option.title, option.choices
            )


def values_in(game: AnyGame, options: Mapping[str, Any]) -> dict[str, Any]:
    """Returns the value of each row of the options sheet.

    An option that changes the content is left as it usually is, since the content's own sheets show that.
    """
    in_sheets = [each.name for each in game.option_infos if each.control == "texts" and game.content.sheets]
    values = {}
    for value in option_values(game):
        option, _, key = value.name.partition(".")
        holder = {} if option in in_sheets else (options.get(option) or {}) if key else options
        values[value.name] = to_json(holder.get(key or option, value.default))
    return values


def content_data(game: AnyGame, options: Mapping[str, Any]) -> Data:
    """Returns what the other sheets hold under those options."""
    return to_json(content_for(game, options)) if game.content.sheets else {}


def options_with(game: AnyGame, values: Mapping[str, Any]) -> dict[str, Any]:
    """Undoes `values_in`, and leaves out the options that are as usual."""
    options: dict[str, Any] = {}
    for value in option_values(game):
        option, _, key = value.name.partition(".")
        if (chosen := values.get(value.name, value.default)) != value.default:
            options[option] = {**options.get(option, {}), key: chosen} if key else chosen
    return options


def _label_kind(kind: inspect.Type) -> inspect.Type:
    members = found.types if isinstance(found := bare(kind), inspect.UnionType) else (found,)
    return next(each.value_type for each in map(bare, members) if isinstance(each, inspect.DictType))
