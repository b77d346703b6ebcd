"""Puts into words what a seat's choices would lead to."""

from collections.abc import Sequence

from msgspec import Struct

from parley.games.pride.classic.content.cards import turns_in_words
from parley.games.pride.classic.rules.actions import Play, PrideAction, Target
from parley.games.pride.classic.rules.flow import foresee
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
    end = setback(layout, race.positions, penalty)
    if penalty.card is None:
        return f"be dragged from {start} back to {end}"
    step = layout.cards[penalty.card].steps[penalty.step]
    if step.effect == "swap":
        return f"swap places, and go back from {start} to {end}"
    if step.effect == "skip":
        return f"miss {turns_in_words(step.amount)}"
    if end < start - step.amount:
        return f"go back from {start} to the Jolly Rancher, and be dragged to {end}"
    return f"go back from {start} to {end}" if start else "lose nothing, being at the start"


def _describe_fate(race: Race, after: Race, seat: int) -> str:
    if after.winner == seat:
        return "reach the altar, and win"
    start, end = race.positions[seat], after.positions[seat]
    fates = [f"go {'on' if end > start else 'back'} from {start} to {end}"] if start != end else []
    return " and ".join(fates + [f"miss {turns_in_words(after.skips[seat])}"] * bool(after.skips[seat]))


def _describe_choice(race: Race, sister: int) -> str:
    assert race.last_card
    if race.layout.cards[race.last_card].is_plain_penalty:
        return _describe_penalty(race, Penalty(sister, race.last_card))
    after = foresee(race.layout, race.positions, race.active, race.last_card, sister)
    hers, yours = (_describe_fate(race, after, seat) for seat in (sister, race.active))
    return (hers or "stay where she is") + (f", and you would {yours}" if yours else "")


def _describe_forward_card(race: Race, seat: int, card: str) -> str:
    end = ahead(race.layout, race.positions[seat], race.layout.cards[card].amount)
    if end == race.layout.board.altar:
        return "reach the altar, and win"
    dragged = after_rancher(race.layout, end)
    return f"go on to {end}" if dragged == end else f"meet the Jolly Rancher, and be dragged to {dragged}"


def guide(race: Race, seat: int) -> Guide:
    sisters = race.seats_from_active()[1:] if race.awaited == "target" else ()
    return Guide(
        {sister: _describe_choice(race, sister) for sister in sisters},
        {play.card: _describe_forward_card(race, seat, play.card) for play in race.hand(seat).forward},
        _describe_penalty(race, race.penalties[0]) if race.awaited == "shield" else None,
    )


def advice(race: Race, seat: int, action: PrideAction, sisters: Sequence[str]) -> str:
    if isinstance(action, Roll):
        return "Roll, and keep your forward cards for now" if race.hand(seat).forward else "Roll"
    if isinstance(action, Target):
        return f"Pick on {sisters[action.seat]}, who would {_describe_choice(race, action.seat)}"
    if not isinstance(action, Play):
        return "Endure it, and keep your shield"
    title = race.layout.cards[action.card].title
    if race.awaited == "shield":
        return f"Shield yourself with “{title}”"
    return f"Play “{title}” to {_describe_forward_card(race, seat, action.card)}"
