"""Splits a round's offers among their hosts, and settles overload in waves."""

from collections.abc import Mapping, Sequence

from parley.games.torrent.content.files import File
from parley.games.torrent.rules.state import SLICES, Kick, Network

Cohosts = dict[int, list[int]]
"""For each offer's id, the seats that ask for it or keep it."""


def askers(network: Network, requests: Mapping[int, Sequence[int]]) -> Cohosts:
    cohosts: Cohosts = {file_id: [] for file_id in network.offer_ids}
    for seat, ids in requests.items():
        for file_id in ids:
            cohosts[file_id].append(seat)
    return cohosts


def rooms_after(network: Network, cohosts: Cohosts) -> list[int]:
    """Each server's unused bandwidth, in SLICES. Below zero is overload."""
    rooms = [server.room for server in network.servers]
    for seeder, file in network.offers.items():
        if seats := cohosts[file.id]:
            share = file.size * SLICES // (1 + len(seats))
            rooms[seeder] += share * len(seats)
            for seat in seats:
                rooms[seat] -= share
    return rooms


def settle(network: Network, cohosts: Cohosts) -> tuple[list[int], list[Kick]]:
    """Strikes seats from `cohosts` until everything fits. Gives the rooms that are left, and the kicks."""
    kicks: list[Kick] = []
    wave = 0
    while min(rooms := rooms_after(network, cohosts)) < 0:
        wave += 1
        largest_first = sorted(network.offers.values(), key=_kicking_order)
        for seat, room in enumerate(rooms):
            if room < 0:
                for file in largest_first:
                    if seat in cohosts[file.id]:
                        cohosts[file.id].remove(seat)
                        kicks.append(Kick(seat, file, wave))
                        break
    return rooms, kicks


def _kicking_order(file: File) -> tuple[int, int]:
    return -file.size, file.id
