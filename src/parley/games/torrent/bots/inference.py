"""What a rival's public choices say about its secret preference."""

from collections import Counter
from itertools import accumulate
from math import exp, log

from parley.games.torrent.bots.steady import hoped_multipliers, preference_appeal
from parley.games.torrent.content.files import KINDS
from parley.games.torrent.content.options import TorrentOptions
from parley.games.torrent.rules.actions import Prefer
from parley.games.torrent.rules.legality import PREFERENCES
from parley.games.torrent.rules.state import Network

KEEN, COOL = 0.9, 0.05
"""How often a seat co-hosts a file of a kind that pays it well, and of one that does not."""
STRAY_PICK = 0.08
"""How attractive a kind that pays poorly is in the draft, beside one that pays well."""


def preference_odds(network: Network, seat: int) -> list[float]:
    """Running totals of the odds of each of PREFERENCES. It reads only what is public."""
    server = network.servers[seat]
    drafted = Counter(file.kind for file in server.seeds)
    joined = Counter(file.kind for file in server.cohosted)
    offered = Counter(each.file.kind for each in network.shared.values() if each.seeder != seat)
    log_odds = []
    for preference in PREFERENCES:
        pays = _pays_well(network.options, preference)
        pulls = [1 if each else STRAY_PICK for each in pays]
        evidence = log(preference_appeal(network.options, preference.kinds))
        for kind, pull, keen in zip(KINDS, pulls, pays, strict=True):
            rate = KEEN if keen else COOL
            evidence += drafted[kind] * log(pull / sum(pulls))
            evidence += joined[kind] * log(rate) + (offered[kind] - joined[kind]) * log(1 - rate)
        log_odds.append(evidence)
    return list(accumulate(exp(each - max(log_odds)) for each in log_odds))


def _pays_well(options: TorrentOptions, preference: Prefer) -> list[bool]:
    factors = hoped_multipliers(options, preference.kinds, balance_odds=0.5)
    return [factors[kind] > min(options.other_kinds, *factors.values()) for kind in KINDS]
