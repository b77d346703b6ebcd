"""How a seat offers and co-hosts inside a playout, from its own preference and public facts.

The numbers come from self-play.
"""

from functools import lru_cache
from math import sqrt
from operator import attrgetter

from parley.games.torrent.content.files import KINDS, File, Kind
from parley.games.torrent.rules.actions import Cohost, Offer
from parley.games.torrent.rules.scoring import is_balanced, multipliers
from parley.games.torrent.rules.state import SLICES, Network, Server

FAN_JOIN_RATE = 0.5
"""How often a seat co-hosts a file of a kind that it already holds."""
OVERBOOKING = 1.4
"""It asks for this many times what would fit, since a kick costs only the file that is kicked."""
CHOOSY_FROM = 0.7
"""It saves room for later rounds once the files that it prefers would fill this part of its room."""
CHOOSINESS = 0.8
"""How fast its price for bandwidth then rises, as a part of what such files pay."""
HIGHEST_PRICE = 0.65
ENVY = 4
"""How much it grudges a seeder's co-host points, if spread over all its rivals."""

_size = attrgetter("size")
_multipliers = lru_cache(256)(multipliers)


def seeds_by_size(network: Network, seat: int) -> list[File]:
    """Offering large seeds first frees bandwidth early."""
    return sorted(network.servers[seat].unoffered.values(), key=_size, reverse=True)


def quick_offer(network: Network, seat: int) -> Offer:
    return Offer(max(network.servers[seat].unoffered.values(), key=_size).id)


class SharingRound:
    """What every seat can work out once a round's offers are revealed."""

    def __init__(self, network: Network) -> None:
        self.offers = network.offers
        self._is_balanced = is_balanced(network)
        fans, to_come = dict.fromkeys(KINDS, 0), dict.fromkeys(KINDS, 0)
        for server in network.servers:
            for kind in {file.kind for file in server.seeds + server.cohosted}:
                fans[kind] += 1
            for file in server.unoffered.values():
                to_come[file.kind] += file.size
        self._hosts, self._load_to_come, self._refund = {}, {}, {}
        for kind, count in fans.items():
            # The seeder and the seat that joins are hosts for certain, and both are taken to be fans.
            self._hosts[kind] = hosts = 2 + FAN_JOIN_RATE * max(0, count - 2)
            self._load_to_come[kind] = to_come[kind] / hosts
            self._refund[kind] = 1 - 1 / (1 + FAN_JOIN_RATE * max(0, count - 1))
        self._shares = [(file.size / self._hosts[file.kind], file) for file in self.offers.values()]

    def cohost(self, network: Network, seat: int) -> Cohost:
        options, server, own = network.options, network.servers[seat], self.offers.get(seat)
        multiplier_of = _multipliers(options, server.preference, self._is_balanced)
        free = server.free_slices / SLICES + (own.size * self._refund[own.kind] if own else 0)
        price = (
            options.unused_points
            + self._price_of_room(server, free, multiplier_of) / options.size_per_influence
        )
        grudge = ENVY * options.cohost_points / (network.seats - 1)
        wanted = [
            (gain, share, file.id)
            for share, file in self._shares
            if (gain := (file.influence * multiplier_of[file.kind] - grudge) / share) > price
            and file is not own
        ]
        ids, free = [], free * OVERBOOKING
        for _, share, file_id in sorted(wanted, reverse=True):
            if share <= free:
                free -= share
                ids.append(file_id)
        return Cohost(tuple(sorted(ids)))

    def _price_of_room(self, server: Server, free: float, multiplier_of: dict[Kind, int]) -> float:
        """What the seat would give up in later rounds by filling its server now, as a multiplier."""
        preference, hosts = server.preference or (), self._hosts
        room, now, later, pays = free + 1, 0.0, 0.0, 0.0
        for kind in preference:
            later += self._load_to_come[kind]
            pays += multiplier_of[kind] * hosts[kind]
        for seed in server.unoffered.values():
            room += seed.size * self._refund[seed.kind]
            if seed.kind in preference:
                later -= seed.size / hosts[seed.kind]
        for share, file in self._shares:
            if file.kind in preference and file is not server.offer:
                now += share
        if later <= 0 or (crowding := (now + later) / room - CHOOSY_FROM) <= 0:
            return 0
        return (
            min(HIGHEST_PRICE, CHOOSINESS * crowding) * sqrt(later / (now + later)) * pays / len(preference)
        )
