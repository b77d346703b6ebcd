"""What each viewer may know."""

from msgspec import Struct

from parley.games.torrent.content.files import KINDS, File, Kind, Titles
from parley.games.torrent.content.options import TorrentOptions
from parley.games.torrent.rules.scoring import kinds_above_line, sizes_by_kind
from parley.games.torrent.rules.state import SLICES, Kick, Network, Phase, Score, Server, Sharing


class Layout(Struct, frozen=True):
    kinds: tuple[Kind, ...]
    draft_rounds: int
    options: TorrentOptions
    titles: Titles | None = None
    """It is `None` unless the match has custom titles."""


class ServerView(Struct, frozen=True):
    seeds: tuple[File, ...]
    cohosted: tuple[File, ...]
    free: float
    unoffered: list[int]
    """Ids of the seeds not yet seen on offer."""
    load: dict[Kind, float]


class KindShare(Struct, frozen=True):
    kind: Kind
    size: int
    percent: float
    above_line: bool


class Pick(Struct, frozen=True):
    seat: int
    file: File


class View(Struct, frozen=True, kw_only=True):
    phase: Phase
    round: int
    rounds: int
    """How many rounds the draft or the sharing lasts."""
    waiting: list[int]
    drafter: int | None
    last_drafter: int | None
    market: tuple[File, ...]
    picks: list[Pick]
    """What has been taken from this round's market."""
    offers: list[File]
    seeders: list[int]
    """The seat that made each of `offers`."""
    servers: list[ServerView]
    preferences: list[tuple[Kind, ...] | None]
    sealed: list[bool]
    """For each seat, whether it has sealed its decision in this phase."""
    shares: list[KindShare]
    balanced: bool
    last_shared: tuple[Sharing, ...]
    last_kicks: tuple[Kick, ...]
    own_offer: File | None
    own_request: tuple[int, ...] | None
    scores: list[Score] | None


def layout(network: Network) -> Layout:
    return Layout(KINDS, network.draft_rounds, network.options, network.titles)


def _server_view(network: Network, server: Server) -> ServerView:
    slices = dict.fromkeys(KINDS, 0)
    for file in server.seeds + server.cohosted:
        sharing = network.shared.get(file.id)
        slices[file.kind] += sharing.share if sharing else file.size * SLICES
    return ServerView(
        server.seeds,
        server.cohosted,
        server.free_slices / SLICES,
        list(server.unoffered),
        {kind: load / SLICES for kind, load in slices.items()},
    )


def _sealed(network: Network) -> list[bool]:
    if network.phase == "prefer":
        return [server.preference is not None for server in network.servers]
    if network.phase == "offer":
        return [server.offer is not None for server in network.servers]
    return [server.request is not None for server in network.servers]


def _picks(network: Network) -> list[Pick]:
    ids = network.market_ids
    return [
        Pick(seat, seed) for seat, each in enumerate(network.servers) for seed in each.seeds if seed.id in ids
    ]


def view(network: Network, seat: int | None) -> View:
    phase, servers = network.phase, network.servers
    own = None if seat is None else servers[seat]
    sizes = sizes_by_kind(network)
    above_line = kinds_above_line(network.options, sizes)
    total = sum(sizes.values()) or 1
    sharing_rounds = max(len(server.seeds) for server in servers)
    return View(
        phase=phase,
        round=network.round,
        rounds=network.draft_rounds if phase in ("prefer", "draft") else sharing_rounds,
        waiting=network.waiting.copy(),
        drafter=network.waiting[0] if phase == "draft" else None,
        last_drafter=network.last_drafter if phase == "draft" else None,
        market=tuple(network.market.values()),
        picks=_picks(network) if phase == "draft" else [],
        offers=list(network.offers.values()),
        seeders=list(network.offers),
        servers=[_server_view(network, server) for server in servers],
        preferences=[server.preference if server is own or phase == "over" else None for server in servers],
        sealed=_sealed(network),
        shares=[
            KindShare(kind, size, 100 * size / total, kind in above_line) for kind, size in sizes.items()
        ],
        balanced=len(above_line) == len(KINDS),
        last_shared=network.last_shared,
        last_kicks=network.last_kicks,
        own_offer=own.offer if own else None,
        own_request=own.request if own else None,
        scores=list(network.scores) or None,
    )
