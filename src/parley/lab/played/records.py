"""A game that was really played: its record, and what its table saw besides."""

from collections.abc import Callable
from typing import Annotated, Any

from msgspec import Meta, Struct

from parley.engine.record import Record
from parley.tables.facts import VariantMark
from parley.tables.table import BOT_NAMES

PEOPLE, BOTS, UNKNOWN = "people", "bots", "unknown"

Notify = Callable[[str], None]
"""Is told of whatever had to be left out."""
Milliseconds = Annotated[int, Meta(ge=0, le=10**12)]


class TakeBack(Struct, frozen=True):
    step: int
    """How many steps had been made before the move that was taken back."""
    seat: int
    action: Any


class Rating(Struct, frozen=True):
    stars: Annotated[int, Meta(ge=1, le=5)]
    comment: Annotated[str, Meta(max_length=2000)]


class TableNotes(Struct, frozen=True, kw_only=True):
    code: Annotated[str, Meta(max_length=16)]
    number: int
    """The game's number at its table, from 1."""
    players: list[Annotated[str, Meta(min_length=1, max_length=200)]]
    """For each seat: `people`, or the name of the bot that made most of its moves."""
    milliseconds: Milliseconds | None
    """How long it took. It is unknown for a game that played on from another."""
    thinking: list[Milliseconds | None]
    """For each step: how long a person took over it, if the game was waiting for her."""
    taken_back: list[TakeBack]
    is_playtest: bool = False
    ratings: list[Rating] = []


class PlayedRecord(Record, frozen=True, kw_only=True, omit_defaults=True):
    variant: VariantMark | None = None
    table: TableNotes | None = None
    """A record that was downloaded by itself has none."""

    @property
    def players(self) -> list[str]:
        if self.table:
            return self.table.players
        if self.names is None:
            return [UNKNOWN] * self.seats
        usual = BOT_NAMES * self.seats
        return [BOTS if name == usual[seat] else PEOPLE for seat, name in enumerate(self.names)]
