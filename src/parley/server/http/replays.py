"""Turns a record into positions that the browser can step through."""

from typing import Any

import msgspec
from msgspec import Struct

from parley.engine.match import resume
from parley.engine.parts import to_json
from parley.engine.record import NOT_A_RECORD, read_record
from parley.engine.validation import read_json
from parley.engine.wording import one_line
from parley.tables.facts import VariantMark
from parley.tables.rule_sets import RuleSet, rule_set
from parley.tables.snapshots import Position, StoryLine, known_to, position, whole_story

POSITIONS_PER_PAGE = 100


class ReplayPage(Struct, frozen=True):
    game: str
    names: list[str]
    rule_set: RuleSet
    layout: Any
    steps: int
    story: list[StoryLine]
    positions: list[Position]


def _variant_in(record: Any) -> VariantMark | None:
    """The mark only names the rules, so a record whose mark is damaged still replays."""
    try:
        return msgspec.convert(record.get("variant"), VariantMark)
    except msgspec.ValidationError:
        return None


def replay_page(raw_record: bytes, step: int) -> ReplayPage:
    """The page of positions that holds the one after `step` steps."""
    record = read_record(data := read_json(raw_record, "The record", NOT_A_RECORD))
    whole = resume(record)
    names = [one_line(name) for name in record.names or (f"Seat {seat + 1}" for seat in range(whole.seats))]
    start = min(step, len(whole.steps)) // POSITIONS_PER_PAGE * POSITIONS_PER_PAGE
    match = whole.rewound(start)
    positions = [position(match)]
    for played in whole.steps[start : start + POSITIONS_PER_PAGE - 1]:
        match = match.clone()  # A view may share lists with its state.
        match.play_recorded(played)
        positions.append(position(match))
    rules = rule_set(whole.game, to_json(whole.options), whole.seats, _variant_in(data))
    return ReplayPage(
        record.game,
        names,
        rules,
        whole.layout,
        len(whole.steps),
        known_to((), whole_story(whole, names)),
        positions,
    )
