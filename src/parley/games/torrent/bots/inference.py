"""What a rival's public choices say about its secret preference."""

from collections import Counter
from itertools import accumulate
from math import exp, log

from parley.games.torrent.bots.steady import expected_multipliers, preference_weight
from parley.games.torrent.content.files import KINDS
from parley.games.torrent.content.options import TorrentOptions
from parley.games.torrent.rules.actions import Prefer
from parley.games.torrent.rules.legality import PREFERENCES
from parley.games.torrent.rules.state import Network

KEEN_JOIN_RATE, RELUCTANT_JOIN_RATE = 0.9, 0.05
"""How often a seat co-hosts a file of a kind that pays it well, and of one that does not."""
POOR_PICK_WEIGHT = 0.08
"""How likely a seat is to draft a kind that pays it poorly, relative to one that pays it well."""


def preference_odds(network: Network, seat: int) -> list[float]:
    """Running totals of the odds of each of PREFERENCES. It reads only what is public."""
    server = network.servers[seat]
    drafted = Counter(file.kind for file in server.seeds)
    joined = Counter(file.kind for file in server.cohosted)
    offered = Counter(each.file.kind for each in network.shared.values() if each.seeder != seat)
    log_odds = []
    for preference in PREFERENCES:
        pays = _pays_well(network.options, preference)
        pick_weights = [1 if each else POOR_PICK_WEIGHT for each in pays]
        evidence = log(preference_weight(network.options, preference.kinds))
        for kind, pick_weight, keen in zip(KINDS, pick_weights, pays, strict=True):
            rate = KEEN_JOIN_RATE if keen else RELUCTANT_JOIN_RATE
            evidence += drafted[kind] * log(pick_weight / sum(pick_weights))
            evidence += joined[kind] * log(rate) + (offered[kind] - joined[kind]) * log(1 - rate)
        log_odds.append(evidence)
    return list(accumulate(exp(each - max(log_odds)) for each in log_odds))


def _pays_well(options: TorrentOptions, preference: Prefer) -> list[bool]:
    multipliers = expected_multipliers(options, preference.kinds, balance_odds=0.5)
    return [multipliers[kind] > min(options.other_kinds, *multipliers.values()) for kind in KINDS]
