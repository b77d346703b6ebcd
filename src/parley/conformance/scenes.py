"""Checks the table that a game describes. These pass at once for a game that describes none."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import Any

import msgspec
from msgspec.structs import replace

from parley.conformance.faults import Nonconforming, require
from parley.conformance.playing import OptionValues, moves, sampled_moves
from parley.engine.chance import RandomChance
from parley.engine.match import Match, new_match
from parley.engine.parts import Event
from parley.engine.secrecy import ChangedChance, imagines
from parley.engine.wording import seat_names
from parley.scene.art import art_of
from parley.scene.checking import FaultyTable, called
from parley.scene.game import AnyTableGame, TableGame
from parley.scene.parts import Card, Hand, Table, Token, within
from parley.scene.printing import box_of, lists_its_box
from parley.scene.showing import MoveLabel, move_labels, scene_of

LEAK_TRIALS = 4
"""A secret counts as leaked if it showed every time that it was changed, and was changed this often."""
MOST_CHANGES = 40
GAMES_SEARCHED_FOR_LEAKS = 2

_encode = msgspec.json.encode


def _viewer(seat: int | None) -> str:
    return "the shared screen" if seat is None else f"seat {seat}"


def _labels(match: Match, game: AnyTableGame, seat: int) -> list[MoveLabel]:
    scene = scene_of(game, match.view(seat), match.seats)
    return move_labels(match, seat, match.legal_actions(seat), scene, seat_names(match.seats))


def draws_every_position_and_action(game: str, seats: int, seed: int, options: OptionValues = None) -> None:
    match = new_match(game, seats, seed, options)
    if not isinstance(rules := match.game, TableGame):
        return
    for fault in art_of(rules).faults.values():
        raise Nonconforming(fault)
    drawn: list[tuple[Any, Table]] = []
    try:
        box = set(map(_kind, box_of(rules, match)))
        for _ in chain(moves(match, seed), [None]):
            for seat in (None, *range(seats)):
                view = match.clone().view(seat)
                before, table = _encode(view), scene_of(rules, view, seats).table
                require(_encode(view) == before, "table changes the view that it is given.")
                drawn.append((view, table))
                _require_in_box(rules, table, box)
                if seat is not None:
                    _require_distinct(_labels(match, rules, seat))
    except FaultyTable as fault:
        raise Nonconforming(f"After {len(match.steps)} moves: {fault}") from None
    for view, table in drawn[:: 1 + len(drawn) // 50]:
        require(
            scene_of(rules, view, seats).table == table,
            "table gave two different tables for one view. It must use nothing but the view.",
        )


def _kind(piece: Card | Token) -> object:
    """Labels and text are left out, since they may change during play."""
    return (piece.name, piece.art) if isinstance(piece, Card) else (piece.seat, piece.art, piece.colour)


def _require_in_box(game: AnyTableGame, table: Table, box: set[object]) -> None:
    for part in within(table.parts):
        is_piece = isinstance(part, Token) or (isinstance(part, Card) and not part.face_down)
        if is_piece and isinstance(part, Card | Token) and _kind(part) not in box:
            raise FaultyTable(
                f"{called(part)} is in play, but box has none like it to print: {part}"
                if lists_its_box(game)
                else f"{called(part)} would not be printed, since it is not face up at the start. "
                "Add a method box(self, state) that returns every Card and Token."
            )


def _require_distinct(labels: list[MoveLabel]) -> None:
    for (words, *taps), count in Counter((label.words, *label.taps) for label in labels).items():
        if count > 1:
            raise FaultyTable(
                f"{count} legal actions have the taps {taps} and the words {words!r}, "
                "so nobody could tell them apart. Change taps or word_action."
            )


def keeps_hands_secret(game: str, seats: int, seed: int, options: OptionValues = None) -> None:
    """Changes one draw at a time. Where that changes one seat's own hand, nobody else should notice."""
    noticed: defaultdict[tuple[int | None, str, str], list[bool]] = defaultdict(list)
    for each in range(seed, seed + GAMES_SEARCHED_FOR_LEAKS):
        match = new_match(game, seats, each, options)
        if not isinstance(rules := match.game, TableGame):
            return
        for occasion, real, changed in _changed_draws(match, rules, each):
            holders = [seat for seat in range(seats) if real.hands[seat] != changed.hands[seat]]
            for (viewer, what), seen in real.seen.items() if len(holders) == 1 else ():
                if viewer not in holders:
                    noticed[viewer, what, occasion].append(changed.seen[viewer, what] != seen)
    for (viewer, what, occasion), trials in noticed.items():
        require(
            len(trials) < LEAK_TRIALS or not all(trials),
            f"A card that goes into one seat's Hand in {occasion} shows in the {what} of {_viewer(viewer)}. "
            + ("Give its event an audience." if what == "events" else "Leave it out of that view.")
            + " Cards that everyone may see belong in a Row.",
        )


class _Sight:
    """What each viewer has of one position, and the cards that each seat sees in its own hand."""

    def __init__(self, game: AnyTableGame, seats: int, state: Any, events: list[Event]) -> None:
        self.seen: dict[tuple[int | None, str], bytes] = {}
        self.hands: dict[int | None, Counter[Card]] = {}
        for seat in (None, *range(seats)):
            view = game.view(state, seat)
            table = scene_of(game, view, seats).table
            hands = [part for part in table.parts if isinstance(part, Hand) and seat in (None, part.seat)]
            # Ids are left out, since another copy of the same card would look the same in a leak too.
            faces = [replace(card, id="") for hand in hands for card in hand.cards if not card.face_down]
            self.hands[seat] = Counter(faces)
            self.seen[seat, "table"], self.seen[seat, "view"] = _encode(table), _encode(view)
            self.seen[seat, "events"] = _encode([event for event in events if event.is_known_to(seat)])
        require(
            not self.hands[None] or game.result(state),
            "The shared screen shows the cards of a Hand. Leave them out of its view, and give their number "
            "as hidden. Cards that everyone may see belong in a Row.",
        )


def _changed_draws(match: Match, game: AnyTableGame, seed: int) -> Iterator[tuple[str, _Sight, _Sight]]:
    def set_up(place: int | None) -> _Sight:
        chance, events = ChangedChance(match.setup_chance, place), list[Event]()
        state = game.setup(match.seats, match.options, match.rules, chance, events.append)
        return _Sight(game, match.seats, state, events)

    real = set_up(None)
    for place in range(min(len(match.setup_chance), MOST_CHANGES)):
        yield "setup", real, set_up(place)
    for seat, action in moves(match, seed):
        outcomes, sights = match.rehearse(seat, action).chance, list[_Sight]()
        for changed in (None, *range(min(len(outcomes), LEAK_TRIALS))):
            state, events = game.clone(match.state), list[Event]()
            game.apply(state, seat, action, ChangedChance(outcomes, changed), events.append)
            sights.append(_Sight(game, match.seats, state, events))
        yield from ((type(action).__name__, sights[0], each) for each in sights[1:])


def words_give_nothing_away(game: str, seats: int, seed: int, options: OptionValues = None) -> None:
    match, chance = new_match(game, seats, seed, options), RandomChance(seed)
    if not (isinstance(rules := match.game, TableGame) and imagines(rules) and rules.tactics):
        return
    for _ in sampled_moves(match, seed):
        seat, imagined = match.to_act[0], match.clone()
        imagined.state = rules.tactics(rules, match.observe(seat)).imagine(chance)
        for real, guessed in zip(_labels(match, rules, seat), _labels(imagined, rules, seat), strict=False):
            require(
                real.words == guessed.words,
                f"word_action tells seat {seat} a secret: it says {real.words!r}, but {guessed.words!r} "
                "in a state that looks the same to that seat.",
            )
