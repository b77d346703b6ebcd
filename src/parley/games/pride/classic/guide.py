"""Puts into words what a seat's choices would lead to."""

from collections.abc import Sequence

from msgspec import Struct

from parley.games.pride.classic.content.pieces import turns_in_words
from parley.games.pride.classic.rules.actions import Play, PrideAction, Target
from parley.games.pride.classic.rules.paths import after_rancher, ahead, setback
from parley.games.pride.classic.rules.state import Penalty, Race
from parley.games.pride.shared.actions import Roll


class Guide(Struct, frozen=True):
    """Each text is a bare verb phrase, which can follow "would" or "to"."""

    targets: dict[int, str]
    cards: dict[str, str]
    threat: str | None


def _describe_penalty(race: Race, penalty: Penalty) -> str:
    layout, start = race.layout, race.positions[penalty.seat]
    end = setback(layout, start, penalty.card)
    if penalty.card is None:
        return f"be dragged from {start} back to {end}"
    card = layout.cards[penalty.card]
    if card.effect == "skip":
        return f"miss {turns_in_words(card.amount)}"
    if end < start - card.amount:
        return f"go back from {start} to the Jolly Rancher, and be dragged to {end}"
    return f"go back from {start} to {end}" if start else "lose nothing, being at the start"


def _describe_forward_card(race: Race, seat: int, card: str) -> str:
    end = ahead(race.layout, race.positions[seat], race.layout.cards[card].amount)
    if end == race.layout.board.altar:
        return "reach the altar, and win"
    dragged = after_rancher(race.layout, end)
    return f"go on to {end}" if dragged == end else f"meet the Jolly Rancher, and be dragged to {dragged}"


def guide(race: Race, seat: int) -> Guide:
    sisters = race.seats_from_active()[1:] if race.awaited == "target" else ()
    return Guide(
        {sister: _describe_penalty(race, Penalty(sister, race.last_card)) for sister in sisters},
        {play.card: _describe_forward_card(race, seat, play.card) for play in race.hand(seat).forward},
        _describe_penalty(race, race.penalties[0]) if race.awaited == "shield" else None,
    )


def advice(race: Race, seat: int, action: PrideAction, sisters: Sequence[str]) -> str:
    if isinstance(action, Roll):
        return "Roll, and keep your forward cards for now" if race.hand(seat).forward else "Roll"
    if isinstance(action, Target):
        harm = _describe_penalty(race, Penalty(action.seat, race.last_card))
        return f"Pick on {sisters[action.seat]}, who would {harm}"
    if not isinstance(action, Play):
        return "Endure it, and keep your shield"
    title = race.layout.cards[action.card].title
    if race.awaited == "shield":
        return f"Shield yourself with “{title}”"
    return f"Play “{title}” to {_describe_forward_card(race, seat, action.card)}"
