"""Turns a game's files into its options, or finds all that is wrong with them."""

import difflib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import msgspec
from msgspec import inspect

from parley.content.cells import name_key, read_cell
from parley.content.faults import Fault
from parley.content.files import File
from parley.content.sheets import Cells, Source, lines_of, rows_of
from parley.content.values import OPTIONS, Value, option_values, sheet_values
from parley.engine.content.custom import Flaw
from parley.engine.content.numbers import Keys
from parley.engine.content.sheets import Complain, Data, Drawing, Part, RowSheet, ValueSheet
from parley.engine.errors import ParleyError
from parley.engine.game import AnyGame
from parley.engine.parts import to_json
from parley.engine.validation import quoted
from parley.engine.wording import one_line
from parley.tabular.decoding import Notify


class ContentReader:
    """Reads each part's file, and collects the faults.

    A faulty cell keeps its built-in value for the time being, so that later checks can still run.
    """

    def __init__(
        self,
        game: AnyGame,
        files: dict[str, File],
        faults: list[Fault],
        encoding: str | None,
        notify: Notify | None,
    ) -> None:
        self.game, self.files, self.faults = game, files, faults
        self._encoding, self._notify = encoding, notify
        self.content: Data = to_json(game.content.built_in) if game.content.sheets else {}
        self.option_rows: dict[str, int] = {}
        self._places: dict[Keys, tuple[str, int | None]] = {}
        self._faulty_cells: list[tuple[str, int | None, str | None]] = []
        """Each has a file, a row and a column. A row that was left out has only its file."""

    def read_options(self) -> Data:
        """Returns the options that differ from the built-in game."""
        options: Data = {}
        if OPTIONS in self.files:
            with self._open_part(OPTIONS) as (source, complain):
                for number, value, chosen in _values(source, option_values(self.game), complain):
                    self.option_rows[value.name] = number
                    option, _, key = value.name.partition(".")
                    if chosen != value.default:
                        options[option] = {**options.get(option, {}), key: chosen} if key else chosen
        return options

    def read_content(self) -> None:
        for part in sorted(self.game.content.sheets, key=lambda part: isinstance(part, Drawing)):
            name = self.files[part.name].name if part.name in self.files else f"{part.name} (built in)"
            if part.at:
                self._places[part.at] = name, None
            if part.name in self.files:
                with self._open_part(part.name) as (source, complain):
                    places = self._read_part(part, source, complain)
                    self._places |= {keys: (name, number) for keys, number in places.items()}
        if self.game.content.sheets:
            content = msgspec.convert(self.content, type(self.game.content.built_in))
            self.content = to_json(content)  # This gives every field, in the usual order.
            unread = {fault.file for fault in self.faults if fault.row is None}
            for fault in map(self._fault_for, self.game.content.flaws(content)):
                if fault.file not in unread and not self._follows_from_earlier_fault(fault):
                    self.faults.append(fault)

    def _follows_from_earlier_fault(self, fault: Fault) -> bool:
        """Tells whether a fault may only result from a cell or a row that has been reported already."""
        return any(
            file == fault.file and fault.row in (row, None) and (column is None or column in fault.cause)
            for file, row, column in self._faulty_cells
        )

    def _fault_for(self, flaw: Flaw) -> Fault:
        prefixes = (flaw.at[:length] for length in range(len(flaw.at), 0, -1))
        file, row = next((self._places[prefix] for prefix in prefixes if prefix in self._places), ("", None))
        return Fault(file, row, flaw.cause)

    @contextmanager
    def _open_part(self, part: str) -> Iterator[tuple[Source, Complain]]:
        """Opens a part's file. A ParleyError that is raised meanwhile becomes a fault of that file."""
        file = self.files[part]

        def complain(row: int | None, cause: str) -> None:
            self.faults.append(Fault(file.name, row, cause))

        def notify(note: str) -> None:
            if self._notify:
                self._notify(one_line(f"{file.name}: {note}"))

        try:
            yield Source(file.data, self._encoding, notify), complain
        except ParleyError as error:
            complain(None, str(error))

    def _read_part(self, part: Part, source: Source, complain: Complain) -> dict[Keys, int | None]:
        if isinstance(part, Drawing):
            return dict(part.read(self.content, lines_of(source), complain))
        if isinstance(part, RowSheet):
            rows = self._rows(part, source, complain)
            return dict(zip(part.put(self.content, list(rows.values())), rows, strict=True))
        assert isinstance(part, ValueSheet)
        places: dict[Keys, int | None] = {(*part.at, name): None for name in part.meanings}
        for number, value, chosen in _values(source, sheet_values(self.game, part), complain):
            part.within(self.content)[value.name] = chosen
            places[(*part.at, value.name)] = number
        return places

    def _rows(self, sheet: RowSheet, source: Source, complain: Complain) -> dict[int, Data]:
        kind = inspect.type_info(type(self.game.content.built_in))
        columns, (fewest, most), key = sheet.columns(kind), sheet.row_span(kind), sheet.key
        file, usual, earlier = self.files[sheet.name].name, sheet.rows(self.content), len(self.faults)
        found = list(rows_of(source, columns, complain))
        overlong_rows = len(self.faults) - earlier
        rows: dict[int, Data] = {}
        line_of_key: dict[object, int] = {}
        for number, cells in found[: 2 * most]:
            row = _row(number, cells, columns, complain)
            if key and key in row and line_of_key.setdefault(row[key], number) != number:
                complain(number, f"Duplicate {key}: row {line_of_key[row[key]]} also has {quoted(row[key])}.")
            elif key is None or key in row:
                fallback = next((each for each in usual if key and each[key] == row[key]), usual[0])
                self._faulty_cells += [(file, number, name) for name in columns if name not in row]
                rows[number] = {name: row.get(name, fallback[name]) for name in columns}
        if len(rows) < len(found) + overlong_rows:
            self._faulty_cells.append((file, None, None))
        if not fewest <= len(found) + overlong_rows <= most:
            raise ParleyError(f"The sheet allows {fewest} to {most} rows, not {len(found) + overlong_rows}.")
        if len(rows) < fewest:
            raise ParleyError("Too few rows are left, once the faulty ones are set aside.")
        return rows


def _row(number: int, cells: Cells, columns: dict[str, inspect.Field], complain: Complain) -> Data:
    """Reads a row, and leaves out its faulty cells."""
    row = {}
    for name, field in columns.items():
        try:
            is_left_out = not cells[name] and field.default is not msgspec.NODEFAULT
            row[name] = field.default if is_left_out else read_cell(cells[name], name, field.type)
        except ParleyError as error:
            complain(number, str(error))
    return row


def _values(source: Source, values: Iterable[Value], complain: Complain) -> Iterator[tuple[int, Value, Any]]:
    known, seen = {name_key(value.name): value for value in values}, dict[str, int]()
    for number, cells in rows_of(source, ("name", "value"), complain):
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
                complain(number, str(error))
