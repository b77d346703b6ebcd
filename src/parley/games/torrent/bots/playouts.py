"""How seats play inside a playout: the steady bot's reasoning, cut down to run on a bare state."""

from parley.games.torrent.bots.steady import (
    JOIN_RATE,
    RESERVE_PER_ROUND,
    SHARING_RESERVE,
    expected_multipliers,
    scarce_price,
)
from parley.games.torrent.content.files import KINDS, File, Kind
from parley.games.torrent.content.options import TorrentOptions
from parley.games.torrent.rules.actions import Cohost, Draft, Offer, TorrentAction
from parley.games.torrent.rules.legality import DRAFT_ALL, PASS, PREFERENCES
from parley.games.torrent.rules.scoring import is_balanced, sizes_by_kind
from parley.games.torrent.rules.state import SLICES, Network

SAFETY_PERCENT = 2
"""How far above the balance line a seat that prefers all four kinds wants each one."""


class PlayoutPolicy:
    """Each seat uses its own preference and public facts, and nothing else."""

    def __init__(self, options: TorrentOptions, seats: int) -> None:
        self._options = options
        self._cohosts = (seats - 1) * JOIN_RATE
        self._hosts = 2 + (seats - 2) * JOIN_RATE
        self._reserve = options.bandwidth * SHARING_RESERVE
        self._scarce_prices = {each.kinds: scarce_price(options, each.kinds) for each in PREFERENCES}
        self._multipliers = {
            (each.kinds, odds): expected_multipliers(options, each.kinds, odds)
            for each in PREFERENCES
            for odds in (0, 0.5, 1)
        }

    def _multipliers_for(self, network: Network, seat: int) -> dict[Kind, float]:
        preference = network.servers[seat].preference
        assert preference
        if network.phase == "draft" or len(preference) < len(KINDS):
            return self._multipliers[preference, 0.5]
        return self._multipliers[preference, is_balanced(network)]

    def draft(self, network: Network, seat: int) -> TorrentAction:
        options, multiplier_of = self._options, self._multipliers_for(network, seat)
        free = network.servers[seat].free_slices // SLICES
        rounds_left = network.draft_rounds - network.round
        spare = max(0, free - self._reserve - RESERVE_PER_ROUND * rounds_left)
        bonus, price = self._cohosts * options.cohost_points, options.unused_points / (1 + self._cohosts)
        preference = network.servers[seat].preference or ()
        scarce = self._scarce_prices[preference]
        lacking = _lacking(network) if len(preference) == len(KINDS) else None
        best, best_value = None, 0.0
        all_value, all_size = 0.0, 0
        for file in network.market.values():
            size = file.size
            value = file.influence * multiplier_of[file.kind] + bonus - size * price
            if lacking is not None:
                # Balance is worth more than any one file, and what others draft can be co-hosted anyway.
                value = size * (1 + lacking[file.kind]) if file.kind in lacking else -size
            all_value += value
            all_size += size
            if size > spare:
                value -= (size - spare) * scarce
            if value > best_value and size <= free:
                best, best_value = file, value
        may_take_all = seat == network.last_drafter and all_size <= free
        if may_take_all and all_value - max(0, all_size - spare) * scarce > best_value:
            return DRAFT_ALL
        return Draft(best.id) if best else PASS

    def offer(self, network: Network, seat: int) -> Offer:
        return Offer(max(network.servers[seat].unoffered.values(), key=_size).id)

    def cohost(self, network: Network, seat: int) -> Cohost:
        options, multiplier_of = self._options, self._multipliers_for(network, seat)
        free = network.servers[seat].free_slices / SLICES
        if own := network.offers.get(seat):
            free += own.size / 4  # This is a cautious guess at what co-hosts will take over.
        seeders_gain = options.cohost_points / (network.seats - 1)
        wanted = []
        for file in network.offers.values():
            share = file.size / self._hosts
            gain = file.influence * multiplier_of[file.kind] - seeders_gain - share * options.unused_points
            if gain > 0 and file is not own:
                wanted.append((gain, share, file.id))
        ids = []
        for _, share, file_id in sorted(wanted, reverse=True):
            if share <= free:
                free -= share
                ids.append(file_id)
        return Cohost(tuple(sorted(ids)))


def _lacking(network: Network) -> dict[Kind, float]:
    """The kinds that are not safely above the balance line, and by what part of the network."""
    sizes = sizes_by_kind(network)
    total, line = sum(sizes.values()) or 1, (network.options.balance_percent + SAFETY_PERCENT) / 100
    return {kind: line - size / total for kind, size in sizes.items() if size / total < line}


def _size(file: File) -> int:
    return file.size
