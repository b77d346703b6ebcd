"""Previews of a seat's choices, and the wording of hints. They use only what the seat may know."""

from collections.abc import Collection
from typing import assert_never

from msgspec import Struct

from parley.engine.wording import listing
from parley.games.torrent.content.files import KINDS, File, Kind
from parley.games.torrent.rules import draft, overload
from parley.games.torrent.rules.actions import Cohost, Draft, DraftAll, Offer, Pass, Prefer, TorrentAction
from parley.games.torrent.rules.events import described
from parley.games.torrent.rules.legality import objection, subsets
from parley.games.torrent.rules.scoring import is_balanced, multipliers, points_per_cohost, score
from parley.games.torrent.rules.state import SLICES, Network


class Worth(Struct, frozen=True):
    points: int
    """What the file scores with the network's balance as it is now."""
    points_per_cohost: int
    objection: str | None
    """Why a file in the market cannot be taken."""
    gain: int | None
    """What taking it from the market does to the seat's score, with the bandwidth and the balance."""


class Forecast(Struct, frozen=True):
    """Free bandwidth after asking for `files`, before any kick-out. Below zero is overload."""

    files: tuple[int, ...]
    best: float
    """This is the result if everyone co-hosts everything."""
    worst: float
    """This is the result if nobody else co-hosts anything."""
    kicked_at_worst: list[int]


class Guide(Struct, frozen=True):
    preference_multipliers: list[int]
    """The multipliers for preferring one, two, three and four kinds, on an unbalanced network."""
    multipliers: dict[Kind, int]
    worth: dict[int, Worth]
    """The keys are file ids."""
    draft_all_objection: str | None
    draft_all_gain: int | None
    forecasts: list[Forecast]
    points_so_far: int


def forecast(network: Network, seat: int, files: tuple[int, ...]) -> Forecast:
    everyone = {other: network.ids_offered_to(other) for other in range(network.seats)}
    crowded = overload.requesters(network, {**everyone, seat: files})
    alone = overload.requesters(network, {seat: files})
    best, worst = (
        overload.free_slices_after(network, cohosts)[seat] / SLICES for cohosts in (crowded, alone)
    )
    _, kicks = overload.settle(network, alone)
    return Forecast(files, best, worst, [kick.file.id for kick in kicks])


def _gain(network: Network, seat: int, files: Collection[File]) -> int:
    after = network.clone()
    draft.take(after, seat, tuple(files))
    return score(after, seat, is_balanced(after)).total - score(network, seat, is_balanced(network)).total


def guide(network: Network, seat: int) -> Guide:
    server, options, balanced = network.servers[seat], network.options, is_balanced(network)
    multiplier_of = multipliers(options, server.preference or (), balanced)
    offers = {file.id: file for file in network.offers.values()}
    offered = [offers[file_id] for file_id in network.ids_offered_to(seat)]
    drafting = network.phase == "draft" and seat in network.waiting
    worth = {
        file.id: Worth(
            file.influence * multiplier_of[file.kind],
            points_per_cohost(options, multiplier_of[file.kind]),
            objection(network, seat, Draft(file.id)) if drafting and file.id in network.market else None,
            _gain(network, seat, [file]) if drafting and file.id in network.market else None,
        )
        for file in (*server.seeds, *server.cohosted, *network.market.values(), *offered)
    }
    return Guide(
        [multipliers(options, KINDS[:size], False)[KINDS[0]] for size in range(1, len(KINDS) + 1)],
        multiplier_of,
        worth,
        objection(network, seat, DraftAll()) if drafting else None,
        _gain(network, seat, network.market.values()) if drafting else None,
        [forecast(network, seat, ids) for ids in subsets([file.id for file in offered])] if offered else [],
        score(network, seat, balanced).total,
    )


def word_action(network: Network, seat: int, action: TorrentAction) -> str:
    """The action in the words of a hint."""
    match action:
        case Prefer():
            return f"Pick {listing(action.kinds)} as your loot"
        case Draft():
            return f"Take {described(network.market[action.file])}"
        case DraftAll():
            return "Take all the files that are left"
        case Pass():
            return "Pass"
        case Offer():
            return f"Offer {described(network.servers[seat].unoffered[action.file])}"
        case Cohost():
            titles = (f"“{file.title}”" for file in network.offers.values() if file.id in action.files)
            return f"Co-host {listing(titles) or 'nothing'}"
    assert_never(action)
