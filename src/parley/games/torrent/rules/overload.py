"""Splits a round's offers among their hosts, and makes overloaded servers kick files out."""

from collections.abc import Mapping, Sequence

from parley.games.torrent.content.files import File
from parley.games.torrent.rules.state import SLICES, Kick, Network

Cohosts = dict[int, list[int]]
"""For each offered file's id, the seats that would co-host it."""


def requesters(network: Network, requests: Mapping[int, Sequence[int]]) -> Cohosts:
    cohosts: Cohosts = {file_id: [] for file_id in network.offer_ids}
    for seat, ids in requests.items():
        for file_id in ids:
            cohosts[file_id].append(seat)
    return cohosts


def free_slices_after(network: Network, cohosts: Cohosts) -> list[int]:
    """Each server's unused bandwidth, in SLICES. Below zero is overload."""
    free_slices = [server.free_slices for server in network.servers]
    for seeder, file in network.offers.items():
        if seats := cohosts[file.id]:
            share = file.size * SLICES // (1 + len(seats))
            free_slices[seeder] += share * len(seats)
            for seat in seats:
                free_slices[seat] -= share
    return free_slices


def settle(network: Network, cohosts: Cohosts) -> tuple[list[int], list[Kick]]:
    """Removes seats from `cohosts` until everything fits, and returns the free slices and the kicks."""
    kicks: list[Kick] = []
    wave = 0
    while min(free_slices := free_slices_after(network, cohosts)) < 0:
        # In each wave, every overloaded server kicks out the largest file that it asked for.
        wave += 1
        largest_first = sorted(network.offers.values(), key=_kicking_order)
        for seat, free in enumerate(free_slices):
            if free < 0:
                for file in largest_first:
                    if seat in cohosts[file.id]:
                        cohosts[file.id].remove(seat)
                        kicks.append(Kick(seat, file, wave))
                        break
    return free_slices, kicks


def _kicking_order(file: File) -> tuple[int, int]:
    return -file.size, file.id
