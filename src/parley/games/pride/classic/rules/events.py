"""What can happen in a match, and the sentence for each."""

from collections.abc import Sequence
from typing import Literal, assert_never

from parley.games.pride.classic.content.cards import Card, turns_in_words
from parley.kit import Event


class Rolled(Event, frozen=True):
    seat: int
    roll: int

    dwell = 0.5


class Moved(Event, frozen=True):
    seat: int
    start: int
    end: int
    way: Literal["forward", "back", "dragged"]

    dwell = 0.5


class Reshuffled(Event, frozen=True):
    pass


class Drew(Event, frozen=True):
    seat: int
    card: Card

    dwell = 4  # This is long enough to read the card aloud.


class Chose(Event, frozen=True):
    seat: int
    victim: int


class Played(Event, frozen=True):
    seat: int
    card: Card

    dwell = 2


class Detained(Event, frozen=True):
    seat: int
    turns: int


class Swapped(Event, frozen=True):
    """She goes from `start` to `end`, and the other sister from `end` to `start`."""

    seat: int
    other: int
    start: int
    end: int

    dwell = 1


class SatOut(Event, frozen=True):
    seat: int


class Wed(Event, frozen=True):
    seat: int


PrideEvent = Rolled | Moved | Reshuffled | Drew | Chose | Played | Detained | Swapped | SatOut | Wed


def _space(number: int) -> str:
    return f"space {number}" if number else "the start"


def tell(event: PrideEvent, names: Sequence[str]) -> str:
    if isinstance(event, Reshuffled):
        return "The discards become the deck."
    name = names[event.seat]
    match event:
        case Rolled():
            return f"{name} rolls a {event.roll}."
        case Moved(way="dragged"):
            return f"The Jolly Rancher drags {name} back to {_space(event.end)}."
        case Moved():
            verb = (
                "stays at"
                if event.start == event.end
                else "goes back to"
                if event.way == "back"
                else "goes on to"
            )
            return f"{name} {verb} {_space(event.end)}."
        case Drew(card=card):
            # The rule comes before the tale, since a ticker shows only the start of a long line.
            return f"{name} draws “{card.title}”. {card.rule_about(name)} “{card.text}”"
        case Chose():
            return f"{name} picks on {names[event.victim]}."
        case Played(card=card):
            return f"{name} plays “{card.title}”{', and is spared' if card.effect == 'shield' else ''}."
        case Detained():
            return f"{name} will miss {turns_in_words(event.turns)}."
        case Swapped():
            other = names[event.other]
            if event.start == event.end:
                return f"{name} and {other} are level, so their swap changes nothing."
            return f"{name} swaps places with {other}, and is now at {_space(event.end)}."
        case SatOut():
            return f"{name} misses this turn."
        case Wed():
            return f"{name} reaches the altar, and is married."
    assert_never(event)
