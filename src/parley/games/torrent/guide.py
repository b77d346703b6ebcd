"""What a seat's choices would lead to. It uses nothing that the seat may not know."""

from msgspec import Struct

from parley.games.torrent import overload
from parley.games.torrent.actions import Draft, DraftAll
from parley.games.torrent.files import KINDS, Kind
from parley.games.torrent.legality import objection, subsets
from parley.games.torrent.scoring import is_balanced, multipliers, points_per_cohost, score
from parley.games.torrent.state import SLICES, Network


class Worth(Struct, frozen=True):
    points: int
    """As the network stands."""
    points_per_cohost: int
    objection: str | None
    """Why a file in the market cannot be taken."""


class Forecast(Struct, frozen=True):
    """Free bandwidth after asking for `files`, before any kick-out. Below zero is overload."""

    files: tuple[int, ...]
    best: float
    """If everyone co-hosts everything."""
    worst: float
    """If nobody else co-hosts anything."""
    kicked_at_worst: list[int]


class Guide(Struct, frozen=True):
    preference_multipliers: list[int]
    """For preferring one, two, three and four kinds, on an unbalanced network."""
    multipliers: dict[Kind, int]
    worth: dict[int, Worth]
    """By file id."""
    draft_all_objection: str | None
    forecasts: list[Forecast]
    points_so_far: int


def forecast(network: Network, seat: int, files: tuple[int, ...]) -> Forecast:
    offers = network.offers()
    everyone = {other: [file.id for file in network.offers_to(other)] for other in range(network.seats)}
    best, worst = (
        (network.capacity - overload.loads_after(network, overload.split(offers, requests))[seat]) / SLICES
        for requests in ({**everyone, seat: files}, {seat: files})
    )
    _, kicks = overload.settle(network, {seat: files})
    return Forecast(files, best, worst, [kick.file.id for kick in kicks])


def guide(network: Network, seat: int) -> Guide:
    server, options = network.servers[seat], network.options
    factor = multipliers(options, server.preference or (), is_balanced(network))
    offered = network.offers_to(seat) if network.phase == "cohost" else []
    drafting = network.phase == "draft" and seat in network.waiting
    worth = {
        file.id: Worth(
            file.influence * factor[file.kind],
            points_per_cohost(options, factor[file.kind]),
            objection(network, seat, Draft(file.id)) if drafting and file in network.market else None,
        )
        for file in (*server.seeds, *server.cohosted, *network.market, *offered)
    }
    return Guide(
        [multipliers(options, KINDS[:size], False)[KINDS[0]] for size in range(1, len(KINDS) + 1)],
        factor,
        worth,
        objection(network, seat, DraftAll()) if drafting else None,
        [forecast(network, seat, ids) for ids in subsets([file.id for file in offered])] if offered else [],
        score(network, seat).total,
    )
