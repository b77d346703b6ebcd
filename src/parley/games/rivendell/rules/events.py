"""What can happen in a match, and the sentence for each. Events give pieces' display names, not ids."""

from collections.abc import Sequence
from typing import Literal, assert_never

from parley.engine.wording import listing
from parley.kit import Event

Gait = Literal["step", "pursuit", "flight", "dash"]

_GAITS = {"step": "steps", "pursuit": "pursues", "flight": "flees", "dash": "dashes, squealing,"}


class Moved(Event, frozen=True):
    seat: int
    piece: str
    gait: Gait
    to: str


class Befell(Event, frozen=True):
    """Something that happens to an LO."""

    lo: str
    fate: Literal["freed", "captured", "delivered", "converted"]
    sue: str
    by_coin: bool = False

    dwell = 0.5


class CardChanged(Event, frozen=True):
    seat: int
    card: str
    change: Literal["earns", "discards"]

    dwell = 0.5


class Charged(Event, frozen=True):
    seat: int
    sue: str
    accusations: tuple[str, ...]

    dwell = 8  # This is long enough to read the charges aloud.


class Blundered(Event, frozen=True):
    agent: str


class Told(Event, frozen=True):
    seat: int
    news: Literal["passes", "is out of the game", "has the Council's ear"]


class CouncilNews(Event, frozen=True):
    meets: bool

    dwell = 2


class Ended(Event, frozen=True):
    winners: tuple[int, ...]


RivendellEvent = Moved | Befell | CardChanged | Charged | Blundered | Told | CouncilNews | Ended


def tell(event: RivendellEvent, names: Sequence[str]) -> str:
    match event:
        case Moved():
            return f"{names[event.seat]}: {event.piece} {_GAITS[event.gait]} to {event.to}."
        case Befell():
            return {
                "freed": f"{event.lo} slips away from {event.sue}.",
                "captured": f"{event.sue} captures {event.lo}{', by a coin' if event.by_coin else ''}.",
                "delivered": f"{event.sue} gets {event.lo} to the bedroom, to hear her poetry.",
                "converted": f"{event.lo} develops violet eyes and a tragic past, and is now a Canon-Sue.",
            }[event.fate]
        case CardChanged():
            return f"{names[event.seat]} {event.change} the {event.card} charge card."
        case Charged():
            charges = "; with ".join(event.accusations)
            return f"{names[event.seat]} reads it out: “{event.sue}, you are charged with {charges}.”"
        case Blundered():
            return f"{event.agent} blunders into a 'Sue, and drops the paperwork."
        case Told():
            return f"{names[event.seat]} {event.news}."
        case CouncilNews():
            return (
                "The Council of Elrond meets." if event.meets else "The Council is called for the next round."
            )
        case Ended():
            winners = listing(names[seat] for seat in event.winners)
            return (
                f"The game goes to {winners}." if winners else "Nobody gets anywhere, and the game is drawn."
            )
    assert_never(event)
