"""What can happen in a match, and the sentence for each."""

from collections.abc import Sequence
from typing import Literal, assert_never

from parley.engine.wording import counted, listing
from parley.games.torrent.content.files import File, Kind
from parley.games.torrent.rules.state import Kick, Score, Sharing
from parley.kit import Event

_DECISIONS = {"prefer": "a preference", "offer": "an offer", "cohost": "a choice of files"}


class Sealed(Event, frozen=True):
    seat: int
    decision: Literal["prefer", "offer", "cohost"]


class Preferred(Event, frozen=True):
    seat: int
    kinds: tuple[Kind, ...]


class MarketOpened(Event, frozen=True):
    round: int
    rounds: int
    opener: int
    files: tuple[File, ...]


class Drafted(Event, frozen=True):
    seat: int
    files: tuple[File, ...]


class Passed(Event, frozen=True):
    seat: int


class OffersRevealed(Event, frozen=True):
    round: int
    seeders: tuple[int, ...]
    files: tuple[File, ...]

    shows_secret = True


class KickedOut(Event, frozen=True):
    kick: Kick

    shows_secret = True


class Shared(Event, frozen=True):
    sharing: Sharing

    shows_secret = True


class Scored(Event, frozen=True):
    seat: int
    kinds: tuple[Kind, ...]
    score: Score

    shows_secret = True


class Ended(Event, frozen=True):
    balanced: bool
    winners: tuple[int, ...]


TorrentEvent = (
    Sealed
    | Preferred
    | MarketOpened
    | Drafted
    | Passed
    | OffersRevealed
    | KickedOut
    | Shared
    | Scored
    | Ended
)


def described(file: File) -> str:
    return f"“{file.title}” ({file.kind}, size {file.size})"


def tell(event: TorrentEvent, names: Sequence[str]) -> str:
    match event:
        case Sealed():
            return f"{names[event.seat]} seals {_DECISIONS[event.decision]}."
        case Preferred():
            return f"{names[event.seat]} secretly prefers {listing(event.kinds)}."
        case MarketOpened():
            return (
                f"Draft round {event.round} of {event.rounds}: {len(event.files)} files appear, "
                f"and {names[event.opener]} picks first."
            )
        case Drafted():
            return f"{names[event.seat]} takes {listing(map(described, event.files))}."
        case Passed():
            return f"{names[event.seat]} passes."
        case OffersRevealed():
            offers = zip(event.seeders, event.files, strict=True)
            told = listing(f"{names[seat]} offers “{file.title}”" for seat, file in offers)
            return f"Sharing round {event.round}: {told}."
        case KickedOut(kick=kick):
            return f"{names[kick.seat]} is overloaded and kicks out {described(kick.file)}."
        case Shared(sharing=sharing):
            seeder, file = names[sharing.seeder], described(sharing.file)
            if not sharing.cohosts:
                return f"Nobody co-hosts {file}, so {seeder} carries it alone."
            cohosts = listing(names[seat] for seat in sharing.cohosts)
            return f"{seeder} now shares {file} with {cohosts}."
        case Scored(score=score):
            return (
                f"{names[event.seat]} preferred {listing(event.kinds)} and scores "
                f"{counted(score.total, 'point')}: {sum(kind.points for kind in score.kinds)} for files, "
                f"{score.cohost_points} for co-hosts and {score.unused_points} for unused bandwidth."
            )
        case Ended():
            winners = listing(names[seat] for seat in event.winners)
            verb = "wins" if len(event.winners) == 1 else "share the win"
            return f"The network ends {'balanced' if event.balanced else 'unbalanced'}. {winners} {verb}."
    assert_never(event)
