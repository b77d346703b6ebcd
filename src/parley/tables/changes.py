"""Says in words how one set of a game's options differs from another.

The lobby, the rulebook, a printed copy, the lab and the workshop all use these sentences.
"""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import Any

import msgspec
from msgspec import inspect

from parley.engine.content.changes import number_change, part_changes
from parley.engine.content.custom import CONTENT, content_key
from parley.engine.content.numbers import numbers_in, with_numbers
from parley.engine.content.sheets import Data, fields_of
from parley.engine.game import AnyGame
from parley.engine.options import OptionInfo
from parley.engine.parts import to_json
from parley.engine.wording import listing

Chosen = Mapping[str, Any]
"""Options that the game has accepted. Any that are left out have their defaults."""

CONTENT_CONTROLS = ("content", "numbers", "texts")
"""An option with one of these controls changes the game's content."""


@cache
def _extra_of(game: AnyGame, option: str) -> Mapping[str, Any]:
    kind = fields_of(inspect.type_info(game.options_type))[option].type
    return (kind.extra if isinstance(kind, inspect.Metadata) else None) or {}


def content_for(game: AnyGame, options: Chosen) -> Any:
    """Returns the content that the options play with, once every option that changes it has done so."""
    content = game.content.for_key(content_key(options.get(CONTENT)) if game.content.sheets else None)
    for option in game.option_infos:
        if option.control == "numbers":
            content = with_numbers(content, options.get(option.name))
        elif option.control == "texts" and options.get(option.name):
            field = _extra_of(game, option.name)["replaces"]
            content = msgspec.structs.replace(
                content, **{field: getattr(content, field) | options[option.name]}
            )
    return content


def edition_in(game: AnyGame, options: Chosen) -> str | None:
    """Names the usual edition too. It is `None` for a game that has only one."""
    return next((options.get(each.name, each.default) for each in game.option_infos if each.edition), None)


def changes_from_written(game: AnyGame, options: Chosen, secrets: bool = False) -> list[str]:
    """Who begins, and what the pieces are called, are no changes of the rules. Nor is the edition."""
    told = [each for each in game.option_infos if is_rule(each) and (secrets or not each.secret)]
    of_options = [change for option in told for change in _option_changes(game, option, {}, options)]
    return [*of_options, *_content_changes(game, {}, options, False)]


def changes_between(game: AnyGame, before: Chosen, after: Chosen) -> list[str]:
    """Lists every difference, for a designer: in secret options too, and in any edition's content."""
    of_options = [
        change for option in game.option_infos for change in _option_changes(game, option, before, after)
    ]
    return [*of_options, *_content_changes(game, before, after, True)]


def is_rule(option: OptionInfo) -> bool:
    return option.control not in ("seat", "labels", "content") and not option.edition


def _option_changes(game: AnyGame, option: OptionInfo, before: Chosen, after: Chosen) -> Iterator[str]:
    old, value = (to_json(each.get(option.name, option.default)) for each in (before, after))
    if old == value or option.control in CONTENT_CONTROLS:
        return
    if option.control == "labels":
        old, value = option.labels | (old or {}), option.labels | (value or {})
        yield from (f"{old[key]} is renamed {value[key]}" for key in option.labels if old[key] != value[key])
        return
    shown = option.choices.get(value, value) if option.choices else value
    if option.control == "switch":
        shown = "on" if value else "off"
    elif option.control == "seat":
        shown = "by chance" if value is None else f"seat {value + 1}"
    elif option.items:
        # Where the usual is nothing at all, only those who get something are named.
        row = zip(option.items, value, strict=True)
        shown = listing(f"{name} {each}" for name, each in row if each or any(option.default)) or "none"
    told = option.told and _extra_of(game, option.name).get("told_in", {}).get(
        edition_in(game, after), option.told
    )
    yield (value != option.default and told.format(shown)) or f"{option.title}: {shown}"


def _content_changes(game: AnyGame, before: Chosen, after: Chosen, unused_too: bool) -> tuple[str, ...]:
    names = [option.name for option in game.option_infos if option.control in CONTENT_CONTROLS]
    old, new = (
        msgspec.json.encode({name: each[name] for name in names if each.get(name)})
        for each in (before, after)
    )
    return () if old == new else _compare(game, old, new, edition_in(game, after), unused_too)


@lru_cache(maxsize=16)  # Every device at a table is told the same.
def _compare(
    game: AnyGame, before: bytes, after: bytes, edition: str | None, unused_too: bool
) -> tuple[str, ...]:
    old, new = (content_for(game, msgspec.json.decode(each)) for each in (before, after))
    if not game.content.sheets:
        usual, numbers = numbers_in(old), numbers_in(new).items()
        return tuple(number_change(path, usual[path], each) for path, each in numbers if usual[path] != each)
    data: list[Data] = [to_json(old), to_json(new)]
    titles = next((each.choices for each in game.option_infos if each.edition), {})
    used, unused = list[str](), list[str]()
    for part in game.content.sheets:
        if edition is None or part.edition is None or part.edition == edition:
            used += part_changes(part, *data)
        elif unused_too:
            warning = f"Not in play unless the edition is {titles.get(part.edition, part.edition)}"
            unused += (f"{warning}: {change}" for change in part_changes(part, *data))
    return (*used, *unused)
