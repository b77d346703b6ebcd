from typing import Annotated

from msgspec import Meta

from parley.games.torrent.content.files import Kind
from parley.games.torrent.rules.events import OffersRevealed, Scored, Shared
from parley.kit import Action


class Prefer(Action, frozen=True):
    kinds: Annotated[tuple[Kind, ...], Meta(min_length=1, max_length=4)]

    sealed_until = Scored


class Draft(Action, frozen=True):
    file: int


class DraftAll(Action, frozen=True):
    pass


class Pass(Action, frozen=True):
    pass


class Offer(Action, frozen=True):
    file: int

    sealed_until = OffersRevealed


class Cohost(Action, frozen=True):
    files: Annotated[tuple[int, ...], Meta(max_length=5)]

    sealed_until = Shared


TorrentAction = Prefer | Draft | DraftAll | Pass | Offer | Cohost
