"""Describes in words how a variant differs from the built-in game."""

from collections.abc import Iterable, Iterator
from typing import Any

from parley.content.cells import cell_for
from parley.content.checking import Variant
from parley.content.values import OPTIONS, option_values
from parley.engine.content.custom import CONTENT
from parley.engine.content.sheets import Data, Drawing, RowSheet, ValueSheet
from parley.engine.parts import to_json
from parley.engine.wording import listing

MAX_SHOWN_LENGTH = 40
MAX_ROWS_NAMED = 5


def differences(variant: Variant) -> list[str]:
    game, options, found = variant.game, variant.options, []
    for value in option_values(game):
        option, _, key = value.name.partition(".")
        chosen = (options.get(option, {}) if key else options).get(key or option, value.default)
        if chosen != value.default:
            found.append(f"{variant.files[OPTIONS]}: {_change(value.name, value.default, chosen)}")
    usual, custom = to_json(game.content.built_in), options.get(CONTENT)
    for part in game.content.sheets if custom else ():
        assert custom
        changes: list[str] = []
        if isinstance(part, Drawing):
            changes += ["redrawn"] if part.draw(usual) != part.draw(custom) else []
        elif isinstance(part, ValueSheet):
            changes += _changes(part.meanings, part.within(usual), part.within(custom))
        elif isinstance(part, RowSheet):
            changes += _row_changes(part, usual, custom)
        found += [f"{variant.files.get(part.name, part.name)}: {change}" for change in changes]
    return found


def _change(name: str, before: Any, after: Any) -> str:
    old, new = (str(cell_for(each)) or "empty" for each in (before, after))
    return (
        f"{name} is reworded"
        if max(len(old), len(new)) > MAX_SHOWN_LENGTH
        else f"{name} is {new} (was {old})"
    )


def _changes(names: Iterable[str], before: Data, after: Data) -> list[str]:
    return [_change(name, before[name], after[name]) for name in names if before[name] != after[name]]


def _row_changes(sheet: RowSheet, usual: Data, custom: Data) -> Iterator[str]:
    old, new = sheet.rows(usual), sheet.rows(custom)
    if sheet.key is None and len(old) != len(new):  # The rows cannot be paired by position.
        before, after = ({" ".join(map(str, row.values())): row for row in rows} for rows in (old, new))
        yield f"{len(new)} rows (was {len(old)})"
    else:
        before, after = (
            {row[sheet.key] if sheet.key else f"number {place}": row for place, row in enumerate(rows, 1)}
            for rows in (old, new)
        )
    for name, row in after.items():
        if name not in before:
            yield f"{name} is new"
        elif changes := _changes(sheet.meanings, before[name], row):
            yield f"{name}: {listing(changes)}"
    gone = [name for name in before if name not in after]
    if len(gone) > MAX_ROWS_NAMED:
        yield f"{len(gone)} rows are gone, from {gone[0]} to {gone[-1]}"
    else:
        yield from (f"{name} is gone" for name in gone)
    if [name for name in before if name in after] != [name for name in after if name in before]:
        yield "the rows are in another order"
