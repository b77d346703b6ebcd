"""What a browser is sent to draw: a game's own table if it describes one, and otherwise its view."""

from collections.abc import Sequence, Set
from typing import Any

from msgspec import Struct

from parley.engine.match import Match
from parley.engine.parts import Action
from parley.engine.validation import quoted
from parley.engine.wording import player, with_names
from parley.scene.art import art_of
from parley.scene.checking import FaultyTable, check_table, suggestion, typed_copy
from parley.scene.game import AnyTableGame, TableGame
from parley.scene.parts import Table, within


class Scene(Struct, frozen=True, tag_field="type", tag="parley.scene"):
    table: Table
    art_version: str
    cover: str
    back: str
    """The picture on the back of a card."""


class MoveLabel(Struct, frozen=True, omit_defaults=True):
    words: str
    sealed: bool
    taps: list[str] = []
    any_order: bool = False


def scene_of(game: AnyTableGame, view: Any, seats: int) -> Scene:
    described, art = game.table(view), art_of(game)
    if not isinstance(described, Table):
        raise FaultyTable(f"table must return a Table, not a {type(described).__name__}.")
    table = typed_copy(described, Table, "Table")
    check_table(table, seats, art)
    return Scene(table, art.version, art.called("cover"), art.called("back"))


def shown_to(match: Match, seat: int | None) -> Any:
    game = match.game
    view = game.view(match.state, seat)
    return scene_of(game, view, match.seats) if isinstance(game, TableGame) else view


def move_labels(
    match: Match, seat: int, actions: Sequence[Action], shown: Any, names: Sequence[str]
) -> list[MoveLabel]:
    """`shown` is what `shown_to` gave for this seat."""
    game, state = match.game, match.state
    worded = [(with_names(game.word_action(state, seat, each), names), each) for each in actions]
    if not (isinstance(game, TableGame) and actions):
        return [MoveLabel(words, action.sealed_until is not None) for words, action in worded]
    view = game.view(state, seat)
    ids = {getattr(part, "id", "") for part in within(shown.table.parts)} - {""}
    ids.update(map(player, range(match.seats)))
    return [
        MoveLabel(words, action.sealed_until is not None, *_taps(game, view, action, ids))
        for words, action in worded
    ]


def _taps(game: AnyTableGame, view: Any, action: Action, ids: Set[str]) -> tuple[list[str], bool]:
    taps: object = game.taps(view, action)
    if not isinstance(taps, list | tuple | set | frozenset):
        raise FaultyTable(f"taps must return a list of ids, but gave {quoted(taps)} for {action}.")
    for tap in taps:
        if not isinstance(tap, str):
            raise FaultyTable(f"taps gave {quoted(tap)} for {action}. A tap is a part's id, or player(seat).")
        if tap not in ids:
            raise FaultyTable(
                f"taps gave {quoted(tap)} for {action}, but no part on that seat's table has this id."
                + suggestion(tap, sorted(ids))
            )
    return (sorted(taps), True) if isinstance(taps, set | frozenset) else (list(taps), False)
