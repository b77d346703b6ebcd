"""What a seat's choices would lead to. It uses nothing that the seat may not know."""

from collections.abc import Collection

from msgspec import Struct

from parley.games.torrent.content.files import KINDS, File, Kind
from parley.games.torrent.rules import flow, overload
from parley.games.torrent.rules.actions import Draft, DraftAll
from parley.games.torrent.rules.legality import objection, subsets
from parley.games.torrent.rules.scoring import is_balanced, multipliers, points_per_cohost, score
from parley.games.torrent.rules.state import SLICES, Network


class Worth(Struct, frozen=True):
    points: int
    """As the network stands."""
    points_per_cohost: int
    objection: str | None
    """Why a file in the market cannot be taken."""
    gain: int | None
    """What taking it from the market does to the seat's score, with the bandwidth and the balance."""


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
    draft_all_gain: int | None
    forecasts: list[Forecast]
    points_so_far: int


def forecast(network: Network, seat: int, files: tuple[int, ...]) -> Forecast:
    everyone = {other: network.ids_offered_to(other) for other in range(network.seats)}
    crowded = overload.askers(network, {**everyone, seat: files})
    alone = overload.askers(network, {seat: files})
    best, worst = (overload.rooms_after(network, cohosts)[seat] / SLICES for cohosts in (crowded, alone))
    _, kicks = overload.settle(network, alone)
    return Forecast(files, best, worst, [kick.file.id for kick in kicks])


def _gain(network: Network, seat: int, files: Collection[File]) -> int:
    after = network.clone()
    flow.take(after, seat, tuple(files))
    return score(after, seat, is_balanced(after)).total - score(network, seat, is_balanced(network)).total


def guide(network: Network, seat: int) -> Guide:
    server, options, balanced = network.servers[seat], network.options, is_balanced(network)
    factor = multipliers(options, server.preference or (), balanced)
    offers = {file.id: file for file in network.offers.values()}
    offered = [offers[file_id] for file_id in network.ids_offered_to(seat)]
    drafting = network.phase == "draft" and seat in network.waiting
    worth = {
        file.id: Worth(
            file.influence * factor[file.kind],
            points_per_cohost(options, factor[file.kind]),
            objection(network, seat, Draft(file.id)) if drafting and file.id in network.market else None,
            _gain(network, seat, [file]) if drafting and file.id in network.market else None,
        )
        for file in (*server.seeds, *server.cohosted, *network.market.values(), *offered)
    }
    return Guide(
        [multipliers(options, KINDS[:size], False)[KINDS[0]] for size in range(1, len(KINDS) + 1)],
        factor,
        worth,
        objection(network, seat, DraftAll()) if drafting else None,
        _gain(network, seat, network.market.values()) if drafting else None,
        [forecast(network, seat, ids) for ids in subsets([file.id for file in offered])] if offered else [],
        score(network, seat, balanced).total,
    )
