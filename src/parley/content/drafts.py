"""A variant as it is being typed in the workshop, faults and all.

A draft is flat, so that edits from two tabs merge box by box and an edit can be sent twice:

    SHEET              "" for a sheet, and the text of a drawing
    SHEET/NAME         a value of the options, or of a sheet of single values
    SHEET/ROW          a number, by which the rows are sorted
    SHEET/ROW/COLUMN   a cell
"""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

from msgspec import Struct

from parley.content.cells import cell_for, protected, tidy
from parley.content.checking import checked_options
from parley.content.faults import Fault
from parley.content.reading import ContentReader
from parley.content.sheets import Cells, lines_in
from parley.content.values import OPTIONS, content_data, option_values, options_with, values_in
from parley.engine.content.numbers import Keys
from parley.engine.content.sheets import Complain, Data, Drawing, Lines, RowSheet, ValueSheet
from parley.engine.game import AnyGame
from parley.tables.changes import changes_between

Draft = dict[str, str]
Edits = Mapping[str, str | None]
"""`None` takes that key out."""

_POSITION = re.compile(r"-?\d{1,9}(\.\d+)?")


class DraftFault(Struct, frozen=True):
    key: str
    """The cell, row or sheet that it stands beside. It is empty for a fault of the whole."""
    text: str
    at: Keys
    """For a drawing's editor: the path through the content, if that is known."""


class Reading(Struct, frozen=True):
    options: Data
    """While there are faults, these leave out what is faulty, and may not be playable."""
    faults: list[DraftFault]
    rule_lines: dict[str, list[str]]
    """What the game writes on each row's card, by the row's key."""
    changes: list[str]
    """How it differs from the game as written. It is empty while there are faults."""


def draft_of(game: AnyGame, options: Mapping[str, Any]) -> Draft:
    content = content_data(game, options)
    cells: dict[str, Any] = {OPTIONS: ""}
    cells |= {f"{OPTIONS}/{name}": value for name, value in values_in(game, options).items()}
    for part in game.content.sheets:
        cells[part.name] = part.draw(content) if isinstance(part, Drawing) else ""
        if isinstance(part, ValueSheet):
            cells |= {f"{part.name}/{name}": part.within(content)[name] for name in part.meanings}
        elif isinstance(part, RowSheet):
            for place, row in enumerate(part.rows(content)):
                key = f"{part.name}/{quote(str(row[part.key] if part.key else place), safe='')}"
                cells |= {key: place} | {f"{key}/{name}": row[name] for name in part.meanings}
    return {key: str(cell_for(value)) for key, value in cells.items()}


def edited(draft: Draft, edits: Edits) -> Draft:
    return {key: text for key, text in {**draft, **edits}.items() if text is not None}


def completed(game: AnyGame, draft: Draft) -> Draft:
    """Adds any sheet or value that the game has gained since the draft was begun."""
    rows = [part.name for part in game.content.sheets if isinstance(part, RowSheet) and part.name in draft]
    usual = draft_of(game, {}).items()
    return {key: text for key, text in usual if key.partition("/")[0] not in rows} | draft


@dataclass(frozen=True)
class _Typed:
    """One part of a draft, for the reader. Its rows are numbered from 1."""

    name: str
    draft: Draft
    keys: list[str]
    has_columns: bool = False

    def lines(self) -> Lines:
        return lines_in(self.draft[self.name])

    def rows(
        self, columns: Collection[str], optional: Collection[str], complain: Complain
    ) -> Iterator[tuple[int, Cells]]:
        for number, key in enumerate(self.keys, 1):
            if self.has_columns:
                yield number, {name: self._cell(f"{key}/{name}") for name in columns}
            else:
                yield number, {"name": key.partition("/")[2], "value": self._cell(key)}

    def _cell(self, key: str) -> str:
        return protected(tidy(self.draft.get(key, "")))

    def key_of(self, fault: Fault) -> str:
        if fault.row is None or not self.keys:
            return self.name
        row = self.keys[fault.row - 1]
        return f"{row}/{fault.column}" if fault.column and self.has_columns else row


def _sources(game: AnyGame, draft: Draft) -> Iterator[_Typed]:
    yield _Typed(OPTIONS, draft, [f"{OPTIONS}/{value.name}" for value in option_values(game)])
    for part in game.content.sheets:
        if isinstance(part, RowSheet):
            own = (key for key in draft if key.rpartition("/")[0] == part.name)
            rows = sorted((float(draft[key]), key) for key in own if _POSITION.fullmatch(draft[key]))
            yield _Typed(part.name, draft, [key for _, key in rows], has_columns=True)
        else:
            names = part.meanings if isinstance(part, ValueSheet) else ()
            yield _Typed(part.name, draft, [f"{part.name}/{name}" for name in names])


def read_draft(game: AnyGame, draft: Draft) -> Reading:
    """The draft must be `completed`."""
    sources = {source.name: source for source in _sources(game, draft)}
    reader = ContentReader(game, sources, [], content_data(game, {}))
    options = checked_options(reader, options_with(game, reader.read_options()))
    faults = [
        DraftFault(
            sources[each.file].key_of(each) if each.file in sources else "",
            each.on_screen or each.cause,
            each.at,
        )
        for each in dict.fromkeys(reader.faults)
    ]
    faulty, rule_lines = {fault.key for fault in faults}, {}
    for sheet in (part for part in game.content.sheets if isinstance(part, RowSheet)):
        for number, row in reader.rows.get(sheet.name, {}).items():
            key = sources[sheet.name].keys[number - 1]
            if faulty.isdisjoint(f"{key}/{name}" for name in sheet.ruled) and (
                lines := sheet.rule_lines(row)
            ):
                rule_lines[key] = lines
    return Reading(options, faults, rule_lines, [] if faults else changes_between(game, {}, options))
