"""How a game lays its content out in files for people to edit. The content is JSON data throughout."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import reduce
from operator import getitem
from typing import Any

from msgspec import inspect

from parley.engine.content.numbers import Keys

Data = dict[str, Any]
Lines = Sequence[tuple[int, str]]
"""The lines of a file, each with its number."""
Complain = Callable[[int | None, str], None]
"""Reports a fault. It takes the line's number, if the fault has one, and the cause."""


def bare(kind: inspect.Type) -> inspect.Type:
    """Returns the type without its `Annotated` metadata."""
    return kind.type if isinstance(kind, inspect.Metadata) else kind


def fields_of(kind: inspect.Type) -> dict[str, inspect.Field]:
    struct = bare(kind)
    assert isinstance(struct, inspect.StructType)
    return {each.name: each for each in struct.fields}


def spaced(name: str) -> str:
    """Turns a name such as `starting_cash` into a heading."""
    return name[:1].upper() + name[1:].replace("_", " ").replace("-", " ")


@dataclass(frozen=True)
class Wording:
    """What pages, rulebooks and printed copies call a column or a value, where its name will not do."""

    label: str = ""
    change: str = ""
    """A sentence with `{value}`, and `{name}` for a row's, as in "{name} costs {value}"."""
    dollars: bool = False
    choices: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Part:
    """One part of the content, which has a file of its own."""

    name: str
    """The name of its file, without the extension."""
    at: tuple[str, ...]
    """The path to this part within the content."""
    note: str
    _: KW_ONLY
    title: str = ""
    edition: str | None = None
    """The only edition that uses it, in a game that has several."""
    words: Mapping[str, Wording] = field(default_factory=dict)

    @property
    def heading(self) -> str:
        return self.title or spaced(self.name)

    def wording(self, name: str) -> Wording:
        return self.words.get(name, Wording())

    def label(self, name: str) -> str:
        return self.wording(name).label or spaced(name)

    def within(self, content: Data) -> Any:
        return reduce(getitem, self.at, content)

    def kind_within(self, content: inspect.Type) -> inspect.Type:
        return bare(reduce(lambda kind, name: fields_of(kind)[name].type, self.at, content))


@dataclass(frozen=True)
class ValueSheet(Part):
    """A sheet that lists single fields of a struct, one to a row."""

    meanings: Mapping[str, str]


@dataclass(frozen=True)
class RowSheet(Part):
    """A sheet with a row for each struct in a list, or in a dict whose keys are in the column `key`."""

    meanings: Mapping[str, str]
    """The meaning of each column. The content's types say which values it allows."""
    key: str | None = None
    _: KW_ONLY
    noun: str = "row"
    """What one row stands for."""
    optional: tuple[str, ...] = ()
    """Columns that a file may lack, because they were added after its first format."""
    ruled: tuple[str, ...] = ()
    """Columns whose changes are told by quoting the `rule_lines`."""

    @property
    def named_by(self) -> str | None:
        return next((name for name in ("title", "name") if name in self.meanings), self.key)

    def rule_lines(self, row: Data) -> list[str]:
        """Returns what the game writes on the row's card, for an editor to show."""
        return []

    def cautions(self, row: Data, earlier: Data | None) -> Iterable[str]:
        """Points out what is sound in an uploaded row, but easily meant otherwise."""
        return ()

    def row_faults(self, row: Data) -> Iterable[tuple[str, str]]:
        """Gives the column and the cause of each mismatch between cells that `put` would hide."""
        return ()

    def columns(self, content: inspect.Type) -> dict[str, inspect.Field]:
        kind = self.kind_within(content)
        if isinstance(kind, inspect.DictType):
            assert self.key
            fields = {self.key: inspect.Field(self.key, self.key, kind.key_type)} | fields_of(kind.value_type)
        else:
            assert isinstance(kind, inspect.CollectionType)
            fields = fields_of(kind.item_type)
        return {name: fields[name] for name in self.meanings}

    def row_span(self, content: inspect.Type) -> tuple[int, int]:
        kind = self.kind_within(content)
        assert isinstance(kind, inspect.DictType | inspect.CollectionType)
        assert kind.max_length
        return kind.min_length or 0, kind.max_length

    def rows(self, content: Data) -> list[Data]:
        part = self.within(content)
        return [{self.key: key, **row} for key, row in part.items()] if self.key else list(part)

    def put(self, content: Data, rows: list[Data]) -> list[Keys]:
        """Replaces its part of the content. Returns where each row went."""
        part = self.within(content)
        if self.key is None:
            part[:] = rows
            return [(*self.at, place) for place in range(len(rows))]
        repeats_key = self.key in next(iter(part.values()))
        part.clear()
        for row in rows:
            part[row[self.key]] = {name: row[name] for name in row if name != self.key or repeats_key}
        return [(*self.at, key) for key in part]


@dataclass(frozen=True)
class Drawing(Part, ABC):
    """A board or a map as plain text, below its `note`. Drawings are read after the sheets."""

    @abstractmethod
    def draw(self, content: Data) -> str: ...

    def changes(self, before: Data, after: Data) -> Iterable[str]:
        """Says how it differs, given that it does."""
        return [f"The {self.heading.lower()} is redrawn"]

    @abstractmethod
    def read(self, content: Data, lines: Lines, complain: Complain) -> Mapping[Keys, int | None]:
        """Replaces its part of the content, unless that makes no sense. Returns each place's line."""
