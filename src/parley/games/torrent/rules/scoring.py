"""Points for files, for co-hosts and for unused bandwidth, and whether the network is balanced."""

from collections.abc import Mapping, Sequence

from parley.games.torrent.content.files import KINDS, Kind
from parley.games.torrent.content.options import TorrentOptions
from parley.games.torrent.rules.state import SLICES, KindScore, Network, Score


def sizes_by_kind(network: Network) -> dict[Kind, int]:
    sizes = dict.fromkeys(KINDS, 0)
    for server in network.servers:
        for seed in server.seeds:
            sizes[seed.kind] += seed.size
    return sizes


def kinds_above_line(options: TorrentOptions, sizes: Mapping[Kind, int]) -> list[Kind]:
    line = options.balance_percent * sum(sizes.values())
    return [kind for kind, size in sizes.items() if size * 100 > line]


def is_balanced(network: Network) -> bool:
    return len(kinds_above_line(network.options, sizes_by_kind(network))) == len(KINDS)


def multipliers(options: TorrentOptions, preference: Sequence[Kind], balanced: bool) -> dict[Kind, int]:
    all_four = options.four_kinds_balanced if balanced else options.four_kinds
    preferred = (1, options.one_kind, options.two_kinds, options.three_kinds, all_four)[len(preference)]
    return {kind: preferred if kind in preference else options.other_kinds for kind in KINDS}


def score(network: Network, seat: int, balanced: bool) -> Score:
    server, options = network.servers[seat], network.options
    multiplier_of = multipliers(options, server.preference or (), balanced)
    held: dict[Kind, list[int]] = {kind: [] for kind in KINDS}
    for file in server.seeds + server.cohosted:
        held[file.kind].append(file.influence)
    kinds, file_points = [], 0
    for kind, influences in held.items():
        influence = sum(influences)
        points = influence * multiplier_of[kind]
        kinds.append(KindScore(kind, len(influences), influence, multiplier_of[kind], points))
        file_points += points
    cohosts = cohost_points = 0
    for seed in server.seeds:
        if (sharing := network.shared.get(seed.id)) and sharing.cohosts:
            cohosts += len(sharing.cohosts)
            cohost_points += len(sharing.cohosts) * points_per_cohost(options, multiplier_of[seed.kind])
    unused_points = server.free_slices // SLICES * options.unused_points
    return Score(kinds, cohosts, cohost_points, unused_points, file_points + cohost_points + unused_points)


def points_per_cohost(options: TorrentOptions, multiplier: int) -> int:
    return options.cohost_points * (multiplier if options.multiply_share_bonus else 1)
