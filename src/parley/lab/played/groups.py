"""Sorts real games by the rules that they were played by, and counts what happened in each group."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from msgspec import Struct

from parley.bots import USUAL_BOT
from parley.engine.errors import ParleyError
from parley.engine.game import AnyGame, edition_for
from parley.engine.parts import to_json
from parley.engine.wording import counted, one_line
from parley.lab.experiment import MIN_DEFAULT_GAMES
from parley.lab.played.records import PEOPLE, UNKNOWN, Notify, PlayedRecord, Rating
from parley.lab.played.replaying import Replayed, replayed
from parley.lab.run.figures import figures_of
from parley.lab.run.job import Job, Variant
from parley.lab.run.rows import row_of
from parley.lab.run.tally import Tally
from parley.tables.facts import VariantMark
from parley.tables.rule_sets import rule_set

SIMULATED_PART = 4
"""Beside each group, bots play the usual number of games divided by this."""


class GameLine(Struct, frozen=True):
    """One game in a list. It names nobody."""

    code: str
    number: int
    people: int
    minutes: float | None
    is_playtest: bool
    ratings: list[Rating]


@dataclass
class Group:
    variant: Variant
    """Its options leave out who began, and what the pieces were called."""
    mark: VariantMark | None
    changes: list[str]
    has_people: bool
    tally: Tally = field(default_factory=Tally)
    players: dict[str, None] = field(default_factory=dict)
    games: list[GameLine] = field(default_factory=list)
    """Those that came with their table's notes."""
    thinking: defaultdict[str, Counter[float]] = field(default_factory=lambda: defaultdict(Counter))
    """For each move, how often people took each number of seconds over it."""
    taken_back: Counter[str] = field(default_factory=Counter)
    simulated: Tally | None = None

    @property
    def title(self) -> str:
        return f"{self.variant.label}, {counted(self.variant.seats, 'seat')}" + (
            "" if self.has_people else ", bots only"
        )

    def add_notes(self, record: PlayedRecord, replay: Replayed) -> None:
        if notes := record.table:
            minutes = None if notes.milliseconds is None else notes.milliseconds / 60_000
            people = notes.players.count(PEOPLE)
            self.games.append(
                GameLine(notes.code, notes.number, people, minutes, notes.is_playtest, notes.ratings)
            )
            for move, milliseconds in zip(replay.moves, notes.thinking, strict=True):
                if move and milliseconds is not None:
                    self.thinking[move][round(milliseconds / 1000, 1)] += 1
            self.taken_back.update(replay.taken_back)

    def simulation(self, game: AnyGame, games: int | None, seed: int = 0) -> Job:
        edition = edition_for(game, game.read_options(self.variant.seats, self.variant.options))
        games = games or max(MIN_DEFAULT_GAMES, edition.study.usual_games // SIMULATED_PART)
        return Job(game=game.about.id, variants=(self.variant,), bots=(USUAL_BOT,), games=games, seed=seed)


def _rules_in(game: AnyGame, record: PlayedRecord) -> dict[str, Any]:
    options = to_json(game.read_options(record.seats, record.options))
    return {
        option.name: options[option.name]
        for option in game.option_infos
        if option.control not in ("seat", "labels") and options[option.name] not in (option.default, {})
    }


def grouped(
    game: AnyGame,
    records: Iterable[tuple[str, PlayedRecord]],
    notify: Notify,
    keep_rows: Callable[[list[dict[str, Any]]], None] = lambda rows: None,
) -> list[Group]:
    """Each record comes with what to call it in a notice. The group that was added to last comes first."""
    groups: dict[object, Group] = {}
    number = 0
    for name, record in records:
        try:
            replay = replayed(record)
        except ParleyError as error:
            notify(f"{name} is left out. {error}")
            continue
        players, options, mark = record.players, _rules_in(game, record), record.variant
        has_people = not {PEOPLE, UNKNOWN}.isdisjoint(players)
        key = mark and (mark.id, mark.version), json.dumps(options, sort_keys=True), record.seats, has_people
        if (group := groups.pop(key, None)) is None:
            rules = rule_set(game, options, record.seats)
            label = f"{one_line(mark.name)}, version {mark.version}" if mark else rules.name
            group = Group(Variant(label, record.seats, options), mark, rules.changes, has_people)
        groups[key] = group
        figures = figures_of(replay.played, players)
        group.tally.add(number, replay.played, players, figures, None)
        group.players |= dict.fromkeys(players)
        group.add_notes(record, replay)
        minutes = group.games[-1].minutes if record.table else None
        row = row_of(number, None, group.variant, players, replay.played, figures)
        keep_rows([row | {"minutes": minutes and round(minutes, 2), "source": name}])
        number += 1
    return list(reversed(groups.values()))


def named_by_table(records: Iterable[PlayedRecord]) -> Iterable[tuple[str, PlayedRecord]]:
    return ((f"Game {each.table.number} at table {each.table.code}", each) for each in records if each.table)
