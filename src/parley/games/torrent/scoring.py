from collections.abc import Sequence

from msgspec import Struct

from parley.games.torrent.files import KINDS, Kind
from parley.games.torrent.options import TorrentOptions
from parley.games.torrent.state import SLICES, Network


class KindScore(Struct, frozen=True):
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


def sizes_by_kind(network: Network) -> dict[Kind, int]:
    sizes = dict.fromkeys(KINDS, 0)
    for server in network.servers:
        for seed in server.seeds:
            sizes[seed.kind] += seed.size
    return sizes


def kinds_above_line(network: Network) -> list[Kind]:
    sizes = sizes_by_kind(network)
    total = sum(sizes.values())
    return [kind for kind, size in sizes.items() if size * 100 > network.options.balance_percent * total]


def is_balanced(network: Network) -> bool:
    return len(kinds_above_line(network)) == len(KINDS)


def multipliers(options: TorrentOptions, preference: Sequence[Kind], balanced: bool) -> dict[Kind, int]:
    all_four = options.four_kinds_balanced if balanced else options.four_kinds
    preferred = (1, options.one_kind, options.two_kinds, options.three_kinds, all_four)[len(preference)]
    return {kind: preferred if kind in preference else 1 for kind in KINDS}


def score(network: Network, seat: int) -> Score:
    server, options = network.servers[seat], network.options
    factor = multipliers(options, server.preference or (), is_balanced(network))
    kinds = []
    for kind in KINDS:
        influences = [file.influence for file in server.seeds + server.cohosted if file.kind == kind]
        kinds.append(
            KindScore(kind, len(influences), sum(influences), factor[kind], sum(influences) * factor[kind])
        )
    cohosts = cohost_points = 0
    for seed in server.seeds:
        if sharing := network.shared.get(seed.id):
            cohosts += len(sharing.cohosts)
            cohost_points += len(sharing.cohosts) * points_per_cohost(options, factor[seed.kind])
    unused_points = network.room(seat) // SLICES * options.unused_points
    total = sum(kind.points for kind in kinds) + cohost_points + unused_points
    return Score(kinds, cohosts, cohost_points, unused_points, total)


def points_per_cohost(options: TorrentOptions, multiplier: int) -> int:
    return options.cohost_points * (multiplier if options.multiply_share_bonus else 1)
