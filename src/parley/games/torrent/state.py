"""The whole position of a match, secrets included."""

from dataclasses import dataclass, field
from typing import Literal

from msgspec import Struct

from parley.games.torrent.files import File, Kind
from parley.games.torrent.options import TorrentOptions

Phase = Literal["prefer", "draft", "offer", "cohost", "over"]

SLICES = 60
"""Bandwidth is counted in sixtieths of a point, which split exactly among one to six hosts."""


class Sharing(Struct, frozen=True):
    """How an offered file ended up."""

    file: File
    seeder: int
    cohosts: tuple[int, ...]

    @property
    def share(self) -> int:
        return self.file.size * SLICES // (1 + len(self.cohosts))


class Kick(Struct, frozen=True):
    seat: int
    file: File
    wave: int


@dataclass(slots=True)
class Server:
    preference: tuple[Kind, ...] | None = None
    seeds: tuple[File, ...] = ()
    unoffered: tuple[File, ...] = ()
    cohosted: tuple[File, ...] = ()
    load: int = 0
    """In SLICES."""
    offer: File | None = None
    request: tuple[int, ...] | None = None

    def clone(self) -> "Server":
        return Server(
            self.preference, self.seeds, self.unoffered, self.cohosted, self.load, self.offer, self.request
        )


@dataclass(slots=True)
class Network:
    options: TorrentOptions
    servers: list[Server]
    first_seat: int
    waiting: list[int]
    phase: Phase = "prefer"
    round: int = 0
    """Counts from 1 in the draft, and from 1 again in the sharing."""
    market: tuple[File, ...] = ()
    used_titles: set[str] = field(default_factory=set)
    shared: dict[int, Sharing] = field(default_factory=dict)
    """By file id."""
    last_shared: tuple[Sharing, ...] = ()
    last_kicks: tuple[Kick, ...] = ()

    def clone(self) -> "Network":
        return Network(
            self.options,
            [server.clone() for server in self.servers],
            self.first_seat,
            self.waiting.copy(),
            self.phase,
            self.round,
            self.market,
            self.used_titles.copy(),
            self.shared.copy(),
            self.last_shared,
            self.last_kicks,
        )

    @property
    def seats(self) -> int:
        return len(self.servers)

    @property
    def capacity(self) -> int:
        return self.options.bandwidth * SLICES

    @property
    def draft_rounds(self) -> int:
        return self.options.rounds_per_seat * self.seats

    @property
    def market_ids(self) -> range:
        stock = self.seats + 1
        return range((self.round - 1) * stock + 1, self.round * stock + 1)

    @property
    def round_opener(self) -> int:
        return (self.first_seat + self.round - 1) % self.seats

    @property
    def round_closer(self) -> int:
        return (self.round_opener - 1) % self.seats

    def room(self, seat: int) -> int:
        return self.capacity - self.servers[seat].load

    def offers(self) -> dict[int, File]:
        """This round's offers by seeder. Secret until the phase is `cohost`."""
        return {seat: server.offer for seat, server in enumerate(self.servers) if server.offer}

    def offers_to(self, seat: int) -> list[File]:
        return sorted(
            (file for seeder, file in self.offers().items() if seeder != seat), key=lambda file: file.id
        )
