"""What can happen in a match, and the sentence for each."""

from collections.abc import Sequence
from typing import Literal, assert_never

from msgspec import Struct

from parley.engine.wording import dollars, listing
from parley.kit import Event


class Conquest(Struct, frozen=True):
    attacker: int
    defender: int
    source: str
    target: str


class Outcome(Struct, frozen=True):
    """How a conquest ended. In each pair, the attacker's value comes first."""

    source: str
    target: str
    bids: tuple[int, int]
    rolls: tuple[int, int]
    won: bool
    seats: tuple[int, int]
    totals: tuple[int, int]


class Deal(Struct, frozen=True):
    offerer: int
    receiver: int
    give_tiles: tuple[str, ...]
    give_cash: int
    take_tiles: tuple[str, ...]
    take_cash: int
    number: int = 0
    """Offers to one receiver are numbered, so that nobody accepts one that she has not seen."""


class TurnBegan(Event, frozen=True):
    seat: int
    income: int
    disease: str
    fine: int = 0
    """What antitrust takes out of the income."""

    dwell = 1


class OrderDrawn(Event, frozen=True):
    order: tuple[int, ...]


class Spent(Event, frozen=True):
    seat: int
    on: Literal["tile", "improvement", "event"]
    name: str
    tile: str
    cost: int


class Attacked(Event, frozen=True):
    conquest: Conquest

    dwell = 1


class BidSealed(Event, frozen=True):
    seat: int


class Fought(Event, frozen=True):
    outcome: Outcome

    shows_secret = True
    dwell = 2


class Dealt(Event, frozen=True):
    deal: Deal
    stage: Literal["offered", "countered", "accepted", "declined", "withdrawn", "lapsed"]
    says: str = ""

    dwell = 1


class Courted(Event, frozen=True):
    seat: int
    other: int
    news: Literal["proposes an alliance to", "allies with", "ends the alliance with", "drops the talks with"]
    says: str = ""

    dwell = 1


class Ended(Event, frozen=True):
    scores: tuple[int, ...]


CorporationEvent = OrderDrawn | TurnBegan | Spent | Attacked | BidSealed | Fought | Dealt | Courted | Ended


def parties(event: Dealt | Courted) -> tuple[int, int]:
    """The two seats concerned, the lower one first."""
    pair = (
        (event.deal.offerer, event.deal.receiver) if isinstance(event, Dealt) else (event.seat, event.other)
    )
    return min(pair), max(pair)


def goods(tiles: Sequence[str], cash: int) -> str:
    return listing([*tiles, *([dollars(cash)] if cash else [])]) or "nothing"


def _with_line(sentence: str, says: str) -> str:
    return f"{sentence} “{says}”" if says else sentence


def _tell_trade(event: Dealt, names: Sequence[str]) -> str:
    deal = event.deal
    offerer, receiver = names[deal.offerer], names[deal.receiver]
    terms = f"{goods(deal.give_tiles, deal.give_cash)} for {goods(deal.take_tiles, deal.take_cash)}"
    match event.stage:
        case "offered":
            return f"{offerer} offers {receiver} {terms}."
        case "countered":
            return f"{offerer} counters, and offers {receiver} {terms}."
        case "withdrawn":
            return f"{offerer} withdraws the offer to {receiver}."
        case "lapsed":
            return f"{offerer}'s offer to {receiver} lapses, since the turn is over."
    return f"{receiver} has {event.stage} {offerer}'s offer."


def _tell_sum(outcome: Outcome, side: int, names: Sequence[str]) -> str:
    bid, roll, total = outcome.bids[side], outcome.rolls[side], outcome.totals[side]
    mood = "unhappiness" if side == 0 else "happiness"
    less = f", less {bid + roll - total} for the {mood} on {outcome.source}" if total != bid + roll else ""
    return f"{names[outcome.seats[side]]} bid {bid} and rolled {roll}{less}, for {total}"


def tell(event: CorporationEvent, names: Sequence[str]) -> str:
    match event:
        case OrderDrawn():
            return f"The lots give this round's order: {', then '.join(names[seat] for seat in event.order)}."
        case TurnBegan():
            fine = f", less an antitrust fine of {dollars(event.fine)}" if event.fine else ""
            return (
                f"{names[event.seat]} earns {dollars(event.income)}{fine}. Disease strikes {event.disease}."
            )
        case Spent():
            verb = {"tile": "buys the", "improvement": "builds the", "event": "pays for"}[event.on]
            name = event.name.replace("_", " ")
            return f"{names[event.seat]} {verb} {name} on {event.tile}, for {dollars(event.cost)}."
        case Attacked(conquest=conquest):
            attacker, defender = names[conquest.attacker], names[conquest.defender]
            return f"{attacker} attacks {defender}'s {conquest.target} from {conquest.source}."
        case BidSealed():
            return f"{names[event.seat]} seals a bid."
        case Fought(outcome=outcome):
            told = "; ".join(_tell_sum(outcome, side, names) for side in (0, 1))
            return f"{told}. {outcome.target} {'changes hands' if outcome.won else 'holds'}."
        case Dealt():
            return _with_line(_tell_trade(event, names), event.says)
        case Courted():
            return _with_line(f"{names[event.seat]} {event.news} {names[event.other]}.", event.says)
        case Ended():
            totals = (f"{name} {score}" for name, score in zip(names, event.scores, strict=True))
            return f"The books close: {listing(totals)}."
    assert_never(event)
