"""Writes a game's content and options as files to edit."""

import io
import textwrap
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal

from msgspec import inspect

from parley.content.cells import cell_for, describe_allowed, protected
from parley.content.values import (
    COLUMNS,
    OPTIONS,
    Value,
    content_data,
    option_values,
    sheet_values,
    values_in,
)
from parley.engine.content.sheets import Drawing, RowSheet, ValueSheet
from parley.engine.game import AnyGame
from parley.tabular.writing import as_csv, as_xlsx

Form = Literal["csv", "xlsx"]
Table = list[Sequence[Any]]

README = "README.txt"
WIDEST_COLUMN = 70

_PREFACE = """\
game: {about.id}
{variant}
This folder holds a variant of {about.title}. Leave what is above as it is.
Edit the other files, and keep their names. Then upload them in the workshop or in a lobby,
or run: parley content check FOLDER
Whatever has no file here stays as it was.
"""
_VALUES = "Change the column value. Each row says what it allows and what it means."


def export(
    game: AnyGame, form: Form, options: Mapping[str, Any] | None = None, name: str | None = None
) -> dict[str, bytes]:
    """Writes the built-in game, or the variant that has those options and that name."""
    content, files = content_data(game, options or {}), {}
    tables = {OPTIONS: _value_table(option_values(game), values_in(game, options or {}))}
    for part in game.content.sheets:
        if isinstance(part, Drawing):
            files[f"{part.name}.txt"] = (
                f"{textwrap.indent(part.note, '# ')}\n\n{part.draw(content)}\n".encode()
            )
        elif isinstance(part, ValueSheet):
            tables[part.name] = _value_table(sheet_values(game, part), part.within(content))
        elif isinstance(part, RowSheet):
            rows = ([row[column] for column in part.meanings] for row in part.rows(content))
            tables[part.name] = [list(part.meanings), *rows]
    for sheet, table in tables.items():
        files[f"{sheet}.{form}"] = _sheet_file(sheet, table, form)
    return {README: "\n".join(_readme(game, form, name)).encode(), **files}


def zipped(files: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def _value_table(values: Iterable[Value], chosen: Mapping[str, Any]) -> Table:
    return [COLUMNS, *((value.name, chosen[value.name], value.allows, value.meaning) for value in values)]


def _sheet_file(name: str, table: Table, form: Form) -> bytes:
    cells: Table = [[cell_for(value) for value in row] for row in table]
    if form == "csv":
        return as_csv(cells, for_editing=True)
    cells = [[protected(cell) if isinstance(cell, str) else cell for cell in row] for row in cells]
    return as_xlsx(cells, name, _widths(cells))


def _widths(table: Table) -> list[int]:
    columns = zip(*table, strict=True)
    return [min(WIDEST_COLUMN, 3 + max(len(str(cell)) for cell in column)) for column in columns]


def _readme(game: AnyGame, form: Form, variant: str | None) -> Iterator[str]:
    yield _PREFACE.format(about=game.about, variant=f"variant: {variant}\n" if variant else "")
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
