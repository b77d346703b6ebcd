"""How a seat drafts inside a playout, from its own preference and public facts.

The numbers come from self-play. A pair of them is for one preferred kind and for four, with the rest between.
"""

from parley.games.torrent.bots.steady import expected_multipliers
from parley.games.torrent.content.files import KINDS, Kind
from parley.games.torrent.content.options import TorrentOptions
from parley.games.torrent.rules.actions import Draft, TorrentAction
from parley.games.torrent.rules.legality import DRAFT_ALL, PASS
from parley.games.torrent.rules.scoring import sizes_by_kind
from parley.games.torrent.rules.state import SLICES, Network

JOIN_RATE = 0.3
"""How often a rival will co-host a seed."""
RESERVE = 0.02, 0.47
"""The part of its server that it would like to have left when the draft ends."""
RESERVE_PER_ROUND = 0.07, 0.11
"""The part that it keeps back for each round to come."""
PRICE = 0.28, 0.6
"""The price of any bandwidth, as a part of what it pays when filled with preferred files."""
SCARCE_PRICE = 0.65, 1.1
"""What is added, on average, for bandwidth from the reserve."""
SAFETY_PERCENT = 2
"""How far above the balance line a seat that prefers all four kinds wants each one."""
URGENCY = 8
"""How fast a kind gains in worth to that seat as it falls further below."""
GLUT = 0.5
"""How much that seat dislikes more of a kind that is safe, relative to its liking for one that is not."""
NEARLY = 1.5
"""A choice is worth searching if it trails the best by no more than this much preferred influence."""

NOTHING, EVERYTHING = 0, -1
"""These stand beside the files' ids, because making an action of every choice would slow the playouts."""


class QuickDraft:
    """The drafting of every seat that has one preference."""

    def __init__(self, options: TorrentOptions, seats: int, preference: tuple[Kind, ...]) -> None:
        def suited(pair: tuple[float, float]) -> float:
            return pair[0] + (pair[1] - pair[0]) * (len(preference) - 1) / (len(KINDS) - 1)

        self._multiplier_of = expected_multipliers(options, preference, balance_odds=0.5)
        pays, cohosts = (
            max(self._multiplier_of.values()) / options.size_per_influence,
            (seats - 1) * JOIN_RATE,
        )
        self._reserve = options.bandwidth * suited(RESERVE)
        self._reserve_per_round = options.bandwidth * suited(RESERVE_PER_ROUND)
        # A seed takes its full size now, but only its share by the end.
        self._price = options.unused_points / (1 + cohosts) + pays * suited(PRICE)
        self._scarce_price = pays * suited(SCARCE_PRICE)
        self._bonus = cohosts * options.cohost_points
        self._balance_pays = (
            (options.four_kinds_balanced - options.four_kinds) / options.size_per_influence
            if len(preference) == len(KINDS)
            else 0
        )
        self._prices = dict.fromkeys(KINDS, self._price)

    def choose(self, network: Network, seat: int) -> TorrentAction:
        return _action(max(self._values(network, seat))[1])

    def shortlist(self, network: Network, seat: int) -> list[TorrentAction]:
        """The actions that are nearly as good as the best, which comes first."""
        values = sorted(self._values(network, seat), reverse=True)
        least = values[0][0] - NEARLY * max(self._multiplier_of.values())
        return [_action(choice) for value, choice in values if value >= least]

    def _values(self, network: Network, seat: int) -> list[tuple[float, int]]:
        free = network.servers[seat].free_slices // SLICES
        reserve = self._reserve + self._reserve_per_round * (network.draft_rounds - network.round)
        prices = self._prices_for_balance(network) if self._balance_pays else self._prices
        multiplier_of, bonus, scarce = self._multiplier_of, self._bonus, self._scarce_price / reserve
        # The deeper into its reserve, the dearer.
        depth = reserve - free
        sunk = depth * depth if depth > 0 else 0
        values, all_value, all_size = [(0.0, NOTHING)], 0.0, 0
        for file in network.market.values():
            size = file.size
            value = file.influence * multiplier_of[file.kind] + bonus - size * prices[file.kind]
            all_value += value
            all_size += size
            if size <= free:
                deeper = depth + size
                values.append((value - (deeper * deeper - sunk) * scarce if deeper > 0 else value, file.id))
        if seat == network.last_drafter and all_size <= free:
            values.append((all_value - (max(0, depth + all_size) ** 2 - sunk) * scarce, EVERYTHING))
        return values

    def _prices_for_balance(self, network: Network) -> dict[Kind, float]:
        sizes = sizes_by_kind(network)
        total, line = sum(sizes.values()) or 1, (network.options.balance_percent + SAFETY_PERCENT) / 100
        prices = {}
        for kind, size in sizes.items():
            lack = line - size / total
            prices[kind] = self._price - self._balance_pays * (1 + URGENCY * lack if lack > 0 else -GLUT)
        return prices


def _action(choice: int) -> TorrentAction:
    return PASS if choice == NOTHING else DRAFT_ALL if choice == EVERYTHING else Draft(choice)
