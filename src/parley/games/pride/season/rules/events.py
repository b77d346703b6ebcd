"""What can happen in a Season, and the sentence for each."""

from collections.abc import Sequence
from typing import Literal, assert_never

from parley.engine.wording import counted, listing
from parley.games.pride.season.content.pieces import Accomplishment, SeasonCard, SeasonSpace, Suitor
from parley.kit import Event


class Arrived(Event, frozen=True):
    suitors: tuple[str, ...]


class Threw(Event, frozen=True):
    seat: int
    dice: tuple[int, ...]

    dwell = 0.5


class Walked(Event, frozen=True):
    seat: int
    start: int
    steps: int
    space: SeasonSpace

    dwell = 1


class CameHome(Event, frozen=True):
    seat: int
    lap: int
    laps: int


class Changed(Event, frozen=True):
    seat: int
    quality: Literal["wit", "music", "dancing", "reputation"]
    amount: int
    total: int


class Faced(Event, frozen=True):
    seat: int
    card: SeasonCard

    dwell = 4  # long enough to read it aloud


class Ducked(Event, frozen=True):
    seat: int
    card: SeasonCard


class Dared(Event, frozen=True):
    seat: int
    card: SeasonCard
    roll: int
    level: int
    passed: bool

    dwell = 3


class Challenged(Event, frozen=True):
    seat: int
    defender: int
    accomplishment: Accomplishment

    dwell = 1


class Duelled(Event, frozen=True):
    seat: int
    defender: int
    accomplishment: Accomplishment
    rolls: tuple[int, int]
    totals: tuple[int, int]
    winner: int

    dwell = 2


class Declined(Event, frozen=True):
    seat: int
    what: Literal["challenge", "defend", "proposal"]


class Engaged(Event, frozen=True):
    seat: int
    suitor: Suitor
    jilted: Suitor | None

    dwell = 3


class Married(Event, frozen=True):
    seat: int
    suitor: Suitor | None
    score: int


SeasonEvent = (
    Arrived
    | Threw
    | Walked
    | CameHome
    | Changed
    | Faced
    | Ducked
    | Dared
    | Challenged
    | Duelled
    | Declined
    | Engaged
    | Married
)

_REFUSALS = {
    "challenge": "keeps the peace",
    "defend": "pleads a headache, and gives way",
    "proposal": "is sensible of the honour, but declines",
}


def tell(event: SeasonEvent, names: Sequence[str]) -> str:
    if isinstance(event, Arrived):
        return f"The Season opens. In town, and in want of a wife: {listing(event.suitors)}."
    name = names[event.seat]
    match event:
        case Threw(dice=dice):
            mamma = f", and Mamma adds a {dice[2]}" if dice[2:] else ""
            double = " A double: pirates!" if dice[0] == dice[1] else ""
            return f"{name} rolls {dice[0]} and {dice[1]}{mamma}.{double}"
        case Walked():
            return f"{name} walks {counted(event.steps, 'space')} to {event.space.name}."
        case CameHome():
            last = " This is the last round." if event.lap == event.laps else ""
            return f"{name} completes lap {event.lap} of {event.laps}.{last}"
        case Changed():
            verb = "gains" if event.amount > 0 else "loses"
            return f"{name} {verb} {abs(event.amount)} {event.quality}, and has {event.total}."
        case Faced(card=card):
            return f"{name} draws “{card.title}”. {card.text}"
        case Ducked(card=card):
            return f"{name} chooses “{card.sure}”."
        case Dared(card=card):
            defies_the_sum = event.passed != (event.roll + event.level >= card.target)
            why = f", as a {event.roll} always does" if defies_the_sum else ""
            outcome = f"succeeds{why}. {card.won}" if event.passed else f"fails{why}. {card.lost}"
            attempt = f"rolls {event.roll} with {event.level} {card.test} against {card.target}"
            return f"{name} dares “{card.dare}”, {attempt}, and {outcome}"
        case Challenged():
            return f"{name} challenges {names[event.defender]} to a contest of {event.accomplishment}."
        case Duelled(totals=(hers, theirs)):
            return f"{name} makes {hers} and {names[event.defender]} {theirs}. {names[event.winner]} wins it."
        case Declined():
            return f"{name} {_REFUSALS[event.what]}."
        case Engaged(suitor=suitor):
            jilts = f"jilts {event.jilted.name}, and " if event.jilted else ""
            return f"{name} {jilts}is engaged to {suitor.name}, for {counted(suitor.points, 'point')}."
        case Married():
            fate = f"marries {event.suitor.name}" if event.suitor else "stays single, writes a novel"
            return f"{name} {fate}, and ends with {counted(event.score, 'point')}."
    assert_never(event)
