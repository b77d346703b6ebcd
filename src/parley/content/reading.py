"""Turns the text of a game's parts into its options and content, or finds all that is wrong with them."""

import difflib
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any

import msgspec
from msgspec import inspect

from parley.content.cells import name_key, read_cell
from parley.content.faults import Fault
from parley.content.sheets import Cells, PartSource
from parley.content.values import OPTIONS, Value, option_values, sheet_values
from parley.engine.content.custom import Flaw
from parley.engine.content.numbers import Keys
from parley.engine.content.sheets import Data, Drawing, Part, RowSheet, ValueSheet
from parley.engine.errors import ParleyError
from parley.engine.game import AnyGame
from parley.engine.parts import to_json
from parley.engine.validation import quoted

LONGEST_ID_STEM = 30


def _fill_in_ids(rows: list[Cells], sheet: RowSheet) -> None:
    """Makes each empty id from its row's name, so that the same file always gives the same ids."""
    taken = {cells["id"].lower() for cells in rows}
    for cells in (each for each in rows if not each["id"]):
        words = re.findall("[a-z0-9]+", cells[sheet.named_by or "id"].lower()[:LONGEST_ID_STEM])
        made = stem = "-".join(words) or "new"
        number = 1
        while made in taken:
            made = f"{stem}-{(number := number + 1)}"
        taken.add(made)
        cells["id"] = made


class ContentReader:
    """Reads each part that has a source into `content`, and collects the faults.

    A faulty cell keeps its earlier value for the time being, so that later checks can still run.
    """

    def __init__(
        self, game: AnyGame, sources: Mapping[str, PartSource], faults: list[Fault], content: Data
    ) -> None:
        self.game, self.sources, self.faults, self.content = game, sources, faults, content
        self.option_rows: dict[str, int] = {}
        self.rows: dict[str, dict[int, Data]] = {}
        """Each sheet's rows, by their numbers."""
        self._places: dict[Keys, tuple[str, int | None]] = {}
        self._faulty_cells: list[tuple[str, int | None, str | None]] = []
        """Each has a file, a row and a column. A row that was left out has only its file."""

    def read_options(self) -> Data:
        """Returns the value of each row of the options sheet that is there."""
        stated: Data = {}
        if OPTIONS in self.sources:
            with self._opening(OPTIONS) as source:
                for number, value, chosen in self._values(source, option_values(self.game)):
                    self.option_rows[value.name], stated[value.name] = number, chosen
        return stated

    def read_content(self) -> None:
        for part in sorted(self.game.content.sheets, key=lambda part: isinstance(part, Drawing)):
            name = self.sources[part.name].name if part.name in self.sources else f"{part.name} (built in)"
            if part.at:
                self._places[part.at] = name, None
            if part.name in self.sources:
                with self._opening(part.name) as source:
                    self._places |= {keys: (name, row) for keys, row in self._read_part(part, source).items()}
        if self.game.content.sheets:
            content = msgspec.convert(self.content, type(self.game.content.built_in))
            self.content = to_json(content)  # This gives every field, in the usual order.
            unread = {fault.file for fault in self.faults if fault.row is None}
            for fault in map(self._fault_for, self.game.content.flaws(content)):
                if fault.file not in unread and not self._follows_from_earlier_fault(fault):
                    self.faults.append(fault)

    def _complain(
        self, source: PartSource, row: int | None, cause: str, column: str | None = None, on_screen: str = ""
    ) -> None:
        self.faults.append(Fault(source.name, row, cause, column, on_screen))

    def _follows_from_earlier_fault(self, fault: Fault) -> bool:
        """Tells whether a fault may only result from a cell or a row that has been reported already."""
        return any(
            file == fault.file and fault.row in (row, None) and (column is None or column in fault.cause)
            for file, row, column in self._faulty_cells
        )

    def _fault_for(self, flaw: Flaw) -> Fault:
        known = next((size for size in range(len(flaw.at), 0, -1) if flaw.at[:size] in self._places), 0)
        file, row = self._places.get(flaw.at[:known], ("", None))
        column = str(flaw.at[known]) if row and known < len(flaw.at) else None
        return Fault(file, row, flaw.cause, column, flaw.on_screen, flaw.at)

    @contextmanager
    def _opening(self, part: str) -> Iterator[PartSource]:
        """A ParleyError that is raised meanwhile becomes a fault of that part's source."""
        try:
            yield self.sources[part]
        except ParleyError as error:
            self._complain(self.sources[part], None, str(error), None, error.for_screen())

    def _read_part(self, part: Part, source: PartSource) -> dict[Keys, int | None]:
        if isinstance(part, Drawing):
            return dict(part.read(self.content, source.lines(), partial(self._complain, source)))
        if isinstance(part, RowSheet):
            rows = self.rows[part.name] = self._rows(part, source)
            return dict(zip(part.put(self.content, list(rows.values())), rows, strict=True))
        assert isinstance(part, ValueSheet)
        places: dict[Keys, int | None] = {(*part.at, name): None for name in part.meanings}
        for number, value, chosen in self._values(source, sheet_values(self.game, part)):
            part.within(self.content)[value.name] = chosen
            places[(*part.at, value.name)] = number
        return places

    def _rows(self, sheet: RowSheet, source: PartSource) -> dict[int, Data]:
        kind = inspect.type_info(type(self.game.content.built_in))
        columns, (fewest, most), key = sheet.columns(kind), sheet.row_span(kind), sheet.key
        usual, earlier = sheet.rows(to_json(self.game.content.built_in)), len(self.faults)
        found = list(source.rows(columns, sheet.optional, partial(self._complain, source)))
        count = len(found) + len(self.faults) - earlier  # Each new fault is a row that was too long to read.
        if key == "id" and sheet.named_by != key:
            _fill_in_ids([cells for _, cells in found[: 2 * most]], sheet)
        rows: dict[int, Data] = {}
        line_of_key: dict[object, int] = {}
        for number, cells in found[: 2 * most]:
            row = self._row(sheet, source, number, cells, columns)
            if key and key in row and line_of_key.setdefault(row[key], number) != number:
                cause = f"Duplicate {key}: row {line_of_key[row[key]]} also has {quoted(row[key])}."
                on_screen = f"Another {sheet.noun} has the same {sheet.label(key).lower()}."
                self._complain(source, number, cause, key, on_screen)
            elif key is None or key in row:
                fallback = next((each for each in usual if key and each[key] == row[key]), usual[0])
                self._faulty_cells += [(source.name, number, name) for name in columns if name not in row]
                rows[number] = {name: row.get(name, fallback[name]) for name in columns}
        if len(rows) < count:
            self._faulty_cells.append((source.name, None, None))
        if not fewest <= count <= most:
            raise ParleyError(
                f"The sheet allows {fewest} to {most} rows, not {count}.",
                on_screen=f"There must be {fewest} to {most} of these, and there are {count}.",
            )
        if len(rows) < fewest:
            raise ParleyError("Too few rows are left, once the faulty ones are set aside.")
        return rows

    def _row(
        self,
        sheet: RowSheet,
        source: PartSource,
        number: int,
        cells: Cells,
        columns: dict[str, inspect.Field],
    ) -> Data:
        """Reads a row, and leaves out its faulty cells."""
        row = {}
        for name, field in columns.items():
            try:
                is_left_out = not cells[name] and field.default is not msgspec.NODEFAULT
                row[name] = field.default if is_left_out else read_cell(cells[name], name, field.type)
            except ParleyError as error:
                self._complain(source, number, str(error), name, error.for_screen())
        for name, cause in sheet.row_faults(row) if len(row) == len(columns) else ():
            self._complain(source, number, f"{name}: {cause}", name, cause)
        return row

    def _values(self, source: PartSource, values: Iterable[Value]) -> Iterator[tuple[int, Value, Any]]:
        known, seen = {name_key(value.name): value for value in values}, dict[str, int]()
        complain = partial(self._complain, source)
        for number, cells in source.rows(("name", "value"), (), complain):
            if not cells["name"]:
                complain(number, "The value has no name beside it.")
            elif (value := known.get(name := name_key(cells["name"]))) is None:
                near = difflib.get_close_matches(name[:100], known, 1)
                hint = f" Did you mean {known[near[0]].name}?" if near else ""
                complain(number, f"Nothing here is named {quoted(cells['name'])}.{hint}")
            elif seen.setdefault(name, number) != number:
                complain(number, f"Duplicate name: row {seen[name]} also sets {value.name}.")
            else:
                try:
                    yield number, value, read_cell(cells["value"], value.name, value.kind)
                except ParleyError as error:
                    complain(number, str(error), None, error.for_screen())
