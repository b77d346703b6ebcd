"""Reads finished games out of a database. Classes are never read, so no student's name can come out."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

import msgspec
from msgspec import Struct, structs

from parley.lab.played.records import BOTS, PEOPLE, Notify, PlayedRecord, Rating, TableNotes, TakeBack
from parley.store.store import Store
from parley.tables import facts
from parley.tables.table import Table

LISTED_AT_ONCE = 1000
LONGEST_WAIT_MS = 10 * 60 * 1000
"""A longer wait was a break that nobody paused for, and counts as this much."""


class _Summary(Struct):
    code: str
    game: str
    status: str
    records: list[str]
    kind: str = "table"

    def may_hold(self, game: str | None) -> bool:
        # A summary is a cache, and may not yet know that the game under way has ended.
        games = [*self.records, *([self.game] if self.status == "playing" else [])]
        return self.kind == "table" and (game in games if game else bool(games))


@dataclass
class _Timeline:
    """What happened in one game, besides its moves."""

    clock: int
    """The table's time at the last move."""
    movers: list[Counter[str]]
    elapsed: int = 0
    waiting_since: dict[int, int] = field(default_factory=dict)
    thinking: list[int | None] = field(default_factory=list)
    taken_back: list[TakeBack] = field(default_factory=list)
    moves: list[facts.Moved] = field(default_factory=list)
    is_whole: bool = True

    def advance(self, time: int) -> None:
        self.elapsed += min(max(0, time - self.clock), LONGEST_WAIT_MS)
        self.clock = time

    def move(self, moved: facts.Moved, bot: str | None, is_first_of_entry: bool) -> None:
        since = None if moved.seat is None else self.waiting_since.pop(moved.seat, None)
        is_timed = since is not None and moved.by == "person" and is_first_of_entry
        self.thinking.append(self.elapsed - (since or 0) if is_timed else None)
        self.moves.append(moved)
        if moved.seat is not None and moved.by == "host":
            self.is_whole = False
        elif moved.seat is not None:
            self.movers[moved.seat][bot or BOTS if moved.by == "bot" else PEOPLE] += 1

    def take_back(self, steps: int) -> None:
        self.taken_back.append(TakeBack(steps, self.moves[steps].seat or 0, self.moves[steps].action))
        del self.moves[steps:], self.thinking[steps:]
        self.waiting_since.clear()

    def wait_for(self, seats: list[int]) -> None:
        self.waiting_since = {seat: self.waiting_since.get(seat, self.elapsed) for seat in seats}


@dataclass
class _TimedTable(Table):
    """A table that also times its games. Live tables are spared the memory that this takes."""

    notes: list[TableNotes] = field(default_factory=list)
    _timeline: _Timeline | None = None
    _last_moved_in: int = 0

    def _apply(self, fact: facts.Fact) -> None:
        super()._apply(fact)
        if self.play is None or not isinstance(fact, facts.Started | facts.Moved | facts.TakenBack):
            return
        if isinstance(fact, facts.Started):
            self._timeline = _Timeline(self.time, [Counter() for _ in self.bots])
        assert self._timeline
        self._timeline.advance(self.time)
        if isinstance(fact, facts.Moved):
            bot = None if fact.seat is None else self.bots[fact.seat]
            self._timeline.move(fact, bot, self._last_moved_in != self.version)
            self._last_moved_in = self.version
        elif isinstance(fact, facts.TakenBack):
            self._timeline.take_back(fact.steps_kept)
        self._timeline.wait_for(self.play.match.to_act)
        if len(self.finished) > len(self.notes):
            self.notes.append(self._notes_on(self._timeline))

    def _notes_on(self, timeline: _Timeline) -> TableNotes:
        return TableNotes(
            code=self.code,
            number=len(self.finished),
            players=[
                movers.most_common(1)[0][0] if movers else bot or PEOPLE
                for movers, bot in zip(timeline.movers, self.bots, strict=True)
            ],
            milliseconds=timeline.elapsed if timeline.is_whole else None,
            thinking=timeline.thinking,
            taken_back=timeline.taken_back,
        )


def games_at(code: str, entries: list[str], notify: Notify) -> Iterator[PlayedRecord]:
    table = _TimedTable(code)
    try:
        for entry in entries:
            table.apply(msgspec.json.decode(entry, type=Table.entry_type))
    except Exception:  # One damaged log, or one game that is no longer installed, must not hide the rest.
        notify(f"Table {code} cannot be read to its end, so some of its games may be left out.")
    for finished, notes in zip(table.finished, table.notes, strict=False):
        ratings = table.playtests.get(notes.number)
        given = [Rating(each.stars, each.comment) for each in (ratings or {}).values()]
        record = msgspec.json.decode(finished.record, type=PlayedRecord)
        yield structs.replace(
            record, table=structs.replace(notes, is_playtest=ratings is not None, ratings=given)
        )


def stored_games(store: Store, game: str | None, notify: Notify) -> Iterator[PlayedRecord]:
    """Yields the finished games of one game, or of all, with the table that was used last coming last."""
    found, after = [], ""
    while listed := store.listing_after(after, LISTED_AT_ONCE):
        for row in listed:
            summary = msgspec.json.decode(row.summary, type=_Summary)
            after = summary.code
            if summary.may_hold(game):
                found.append((row.last_active, summary.code))
    for _, code in sorted(found):
        yield from (each for each in games_at(code, store.read(code), notify) if game in (None, each.game))
