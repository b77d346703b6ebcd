"""Splits a round's offers among their hosts, and settles overload in waves."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count

from parley.games.torrent.files import File
from parley.games.torrent.state import SLICES, Kick, Network, Sharing


def split(offers: Mapping[int, File], requests: Mapping[int, Sequence[int]]) -> list[Sharing]:
    return [
        Sharing(file, seeder, tuple(seat for seat, ids in requests.items() if file.id in ids))
        for seeder, file in offers.items()
    ]


def loads_after(network: Network, sharings: Iterable[Sharing]) -> list[int]:
    loads = [server.load for server in network.servers]
    for sharing in sharings:
        share = sharing.share
        loads[sharing.seeder] += share - sharing.file.size * SLICES
        for seat in sharing.cohosts:
            loads[seat] += share
    return loads


def settle(network: Network, requests: Mapping[int, Sequence[int]]) -> tuple[list[Sharing], list[Kick]]:
    """Who ends up hosting what, if each seat asks for those file ids. Changes nothing."""
    offers = network.offers()
    kept = {seat: list(ids) for seat, ids in requests.items()}
    kicks: list[Kick] = []
    for wave in count(1):
        sharings = split(offers, kept)
        loads = loads_after(network, sharings)
        overloaded = [seat for seat, load in enumerate(loads) if load > network.capacity]
        if not overloaded:
            break
        for seat in overloaded:
            chosen = (file for file in offers.values() if file.id in kept[seat])
            largest = max(chosen, key=lambda file: (file.size, -file.id))
            kept[seat].remove(largest.id)
            kicks.append(Kick(seat, largest, wave))
    return sharings, kicks
