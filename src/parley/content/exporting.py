"""Writes a game's built-in content and options as files to edit."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal

from msgspec import inspect

from parley.content.cells import cell_for, describe_allowed
from parley.content.values import COLUMNS, OPTIONS, Value, option_values, sheet_values
from parley.engine.content.sheets import Drawing, RowSheet, ValueSheet
from parley.engine.game import AnyGame
from parley.engine.parts import to_json
from parley.tabular.formulas import guard, unguard
from parley.tabular.writing import as_csv, as_xlsx

Form = Literal["csv", "xlsx"]
Table = list[Sequence[Any]]

README = "README.txt"
WIDEST_COLUMN = 70

_PREFACE = """\
game: {about.id}

This folder holds a variant of {about.title}. Leave the line above as it is.
Edit the other files, keep their names, and then run: parley content check FOLDER
Whatever has no file here stays as in the built-in game.
"""
_VALUES = "Change the column value. Each row says what it allows and what it means."


def export(game: AnyGame, form: Form) -> dict[str, bytes]:
    content, files = to_json(game.content.built_in), {}
    tables = {OPTIONS: _value_table(option_values(game))}
    for part in game.content.sheets:
        if isinstance(part, Drawing):
            files[f"{part.name}.txt"] = (
                f"{textwrap.indent(part.note, '# ')}\n\n{part.draw(content)}\n".encode()
            )
        elif isinstance(part, ValueSheet):
            tables[part.name] = _value_table(sheet_values(game, part))
        elif isinstance(part, RowSheet):
            rows = ([row[column] for column in part.meanings] for row in part.rows(content))
            tables[part.name] = [list(part.meanings), *rows]
    for name, table in tables.items():
        files[f"{name}.{form}"] = _sheet_file(name, table, form)
    return {README: "\n".join(_readme(game, form)).encode(), **files}


def _value_table(values: Iterable[Value]) -> Table:
    return [COLUMNS, *((value.name, value.default, value.allows, value.meaning) for value in values)]


def _sheet_file(name: str, table: Table, form: Form) -> bytes:
    cells: Table = [[cell_for(value) for value in row] for row in table]
    if form == "csv":
        return as_csv(cells, for_editing=True)
    # A workbook needs no guard against formulas, except on text that reading would take a guard off.
    cells = [
        [guard(cell) if isinstance(cell, str) and unguard(cell) != cell else cell for cell in row]
        for row in cells
    ]
    return as_xlsx(cells, name, _widths(cells))


def _widths(table: Table) -> list[int]:
    columns = zip(*table, strict=True)
    return [min(WIDEST_COLUMN, 3 + max(len(str(cell)) for cell in column)) for column in columns]


def _readme(game: AnyGame, form: Form) -> Iterator[str]:
    yield _PREFACE.format(about=game.about)
    yield f"{OPTIONS}.{form}\n  The game's options. {_VALUES}\n"
    for part in game.content.sheets:
        yield f"{part.name}.{'txt' if isinstance(part, Drawing) else form}"
        yield textwrap.indent(f"{part.note} {_VALUES}" if isinstance(part, ValueSheet) else part.note, "  ")
        if isinstance(part, RowSheet):
            kind = inspect.type_info(type(game.content.built_in))
            yield f"  Up to {part.row_span(kind)[1]} rows."
            for name, field in part.columns(kind).items():
                yield f"    {name}: {part.meanings[name]} Allows {describe_allowed(field.type)}."
        yield ""
