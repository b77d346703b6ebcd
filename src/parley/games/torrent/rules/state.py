"""The whole position of a match, secrets included."""

from dataclasses import dataclass, field
from typing import Literal

from msgspec import Struct

from parley.games.torrent.content.files import File, Kind, Titles
from parley.games.torrent.content.options import TorrentOptions

Phase = Literal["prefer", "draft", "offer", "cohost", "over"]

SLICES = 60
"""Bandwidth is counted in sixtieths of a point, which split exactly among one to six hosts."""


class Sharing(Struct, frozen=True, gc=False):
    """How an offered file ended up."""

    file: File
    seeder: int
    cohosts: tuple[int, ...]

    @property
    def share(self) -> int:
        return self.file.size * SLICES // (1 + len(self.cohosts))


class Kick(Struct, frozen=True, gc=False):
    seat: int
    file: File
    wave: int


class KindScore(Struct, frozen=True, gc=False):
    kind: Kind
    files: int
    influence: int
    multiplier: int
    points: int


class Score(Struct, frozen=True):
    kinds: list[KindScore]
    cohosts: int
    """How many co-hosts the seat's seeds found, in all."""
    cohost_points: int
    unused_points: int
    total: int


@dataclass(slots=True)
class Server:
    free_slices: int
    """Unused bandwidth, in SLICES."""
    preference: tuple[Kind, ...] | None = None
    seeds: tuple[File, ...] = ()
    unoffered: dict[int, File] = field(default_factory=dict)
    """The keys are file ids."""
    cohosted: tuple[File, ...] = ()
    offer: File | None = None
    request: tuple[int, ...] | None = None

    def clone(self) -> "Server":
        return Server(
            self.free_slices,
            self.preference,
            self.seeds,
            self.unoffered.copy(),
            self.cohosted,
            self.offer,
            self.request,
        )


@dataclass(slots=True)
class Network:
    options: TorrentOptions
    seats: int
    servers: list[Server]
    first_seat: int
    waiting: list[int]
    phase: Phase = "prefer"
    round: int = 0
    """It counts from 1 in the draft, and from 1 again in the sharing."""
    last_drafter: int = 0
    """Who picks last in this round of the draft."""
    market: dict[int, File] = field(default_factory=dict)
    """The keys are file ids."""
    used_titles: set[str] = field(default_factory=set)
    offers: dict[int, File] = field(default_factory=dict)
    """This round's revealed offers, keyed by seeder. Clones share the dict, so replace it to change it."""
    offer_ids: tuple[int, ...] = ()
    """The ids of those offers, in ascending order."""
    shared: dict[int, Sharing] = field(default_factory=dict)
    """The keys are file ids."""
    last_shared: tuple[Sharing, ...] = ()
    last_kicks: tuple[Kick, ...] = ()
    scores: tuple[Score, ...] = ()
    """It is empty until the game is over."""
    titles: Titles | None = None
    """It is `None` unless the match has custom titles."""

    def clone(self) -> "Network":
        return Network(
            self.options,
            self.seats,
            [server.clone() for server in self.servers],
            self.first_seat,
            self.waiting.copy(),
            self.phase,
            self.round,
            self.last_drafter,
            self.market.copy(),
            self.used_titles.copy(),
            self.offers,
            self.offer_ids,
            self.shared.copy(),
            self.last_shared,
            self.last_kicks,
            self.scores,
            self.titles,
        )

    @property
    def draft_rounds(self) -> int:
        return self.options.rounds_per_seat * self.seats

    @property
    def market_ids(self) -> range:
        stock = self.seats + self.options.spare_files
        return range((self.round - 1) * stock + 1, self.round * stock + 1)

    def ids_offered_to(self, seat: int) -> list[int]:
        """The ids of the other seats' offers, in ascending order."""
        ids = [*self.offer_ids]
        if seat in self.offers:
            ids.remove(self.offers[seat].id)
        return ids
