"""A bot that plays like a sensible person: it weighs each file's points against its bandwidth."""

from collections.abc import Sequence
from functools import lru_cache

from parley.games.torrent.content.files import KINDS, File, Kind
from parley.games.torrent.content.options import TorrentOptions
from parley.games.torrent.rules.actions import Cohost, Draft, DraftAll, Offer, Prefer
from parley.games.torrent.rules.scoring import multipliers
from parley.games.torrent.views import Layout, ServerView, View
from parley.kit import Action, Chance, Observation

JOIN_RATE = 0.25
"""How often it expects a rival to co-host a file, until it has seen that rival play."""
PRIOR_OFFERS = 4
"""That first guess weighs as much as this many observed offers."""
RESERVE_PER_ROUND = 3
"""Bandwidth that it keeps back, for each round to come, for files that it really wants."""
SHARING_RESERVE = 0.6
"""The part of its server that it would like to have left when the draft ends."""
SCARCE_PRICE = 0.8
"""What it adds, on average, to the price of a point of bandwidth from its reserve."""


class SteadyBot:
    def __init__(self, chance: Chance) -> None:
        self._chance = chance

    def choose(self, observation: Observation[View, Layout]) -> Action:
        choices = observation.choices()
        if observation.view.phase == "prefer":
            return self._prefer(observation.layout, choices)
        return max(choices, key=Appraisal(observation).value)

    def _prefer(self, layout: Layout, choices: Sequence[Action]) -> Action:
        # Mostly a preference that promises much, but not always the same one, or it could be read.
        def weight(choice: Action) -> int:
            assert isinstance(choice, Prefer)
            return preference_weight(layout.options, choice.kinds)

        ticket = self._chance.roll(sum(map(weight, choices)))
        for choice in choices:
            ticket -= weight(choice)
            if ticket <= 0:
                break
        return choice


def preference_weight(options: TorrentOptions, preference: Sequence[Kind]) -> int:
    return 1 + round(max(expected_multipliers(options, preference, balance_odds=0.25).values()) ** 3)


def expected_multipliers(
    options: TorrentOptions, preference: Sequence[Kind], balance_odds: float
) -> dict[Kind, float]:
    unbalanced, balanced = (multipliers(options, preference, flag) for flag in (False, True))
    return {kind: unbalanced[kind] + balance_odds * (balanced[kind] - unbalanced[kind]) for kind in KINDS}


@lru_cache(maxsize=256)
def _scarce_price(options: TorrentOptions, preference: tuple[Kind, ...]) -> float:
    """SCARCE_PRICE suits the game as written. Where files pay more, so does keeping room for them."""
    here, written = (
        sum(expected_multipliers(each, preference, balance_odds=0.5).values()) / each.size_per_influence
        for each in (options, TorrentOptions())
    )
    return SCARCE_PRICE * (here / written)


class Appraisal:
    """The points that one seat expects from each of its choices."""

    def __init__(self, observation: Observation[View, Layout]) -> None:
        self.view = view = observation.view
        self.options = observation.layout.options
        self.server = view.servers[observation.seat]
        self.preference = view.preferences[observation.seat] or ()
        odds = 0.5 if view.phase == "draft" else float(view.balanced)
        self.multiplier_of = expected_multipliers(self.options, self.preference, odds)
        self.scarce_price = _scarce_price(self.options, self.preference)
        self.rivals = len(view.servers) - 1
        self.files = {file.id: file for file in (*view.market, *view.offers, *self.server.seeds)}
        self.join_rates = [self._join_rate(server) for server in view.servers] if view.offers else []
        self.joiners = {
            file.id: self._joiners(file, seeder)
            for file, seeder in zip(view.offers, view.seeders, strict=True)
        }
        self.unoffered_size = sum(self.files[file_id].size for file_id in self.server.unoffered)

    def value(self, action: Action) -> float:
        match action:
            case Draft():
                return self._drafting([self.files[action.file]])
            case DraftAll():
                return self._drafting(self.view.market)
            case Offer():
                return self.files[action.file].size  # Offering large seeds first frees bandwidth early.
            case Cohost():
                return self._cohosting([self.files[file_id] for file_id in action.files])
        return 0

    def _points(self, files: Sequence[File]) -> float:
        return sum(file.influence * self.multiplier_of[file.kind] for file in files)

    def _drafting(self, files: Sequence[File]) -> float:
        cohosts = self.rivals * JOIN_RATE
        size = sum(file.size for file in files)
        # A seed takes its full size now, but only its share by the end.
        refund = size * cohosts / (1 + cohosts) * self.options.unused_points
        reserve = self.options.bandwidth * SHARING_RESERVE + RESERVE_PER_ROUND * (
            self.view.rounds - self.view.round
        )
        value = self._points(files) + len(files) * cohosts * self.options.cohost_points + refund
        if len(self.preference) == len(KINDS):
            lacking = {share.kind for share in self.view.shares if not share.above_line}
            value += sum(file.size for file in files if file.kind in lacking)
        # The deeper into its reserve, the dearer. At a flat price it would spend all of it or none, and a
        # table of full servers can share nothing.
        before, after = (max(0, reserve - self.server.free + load) for load in (0, size))
        squeeze = (after**2 - before**2) / reserve
        return value - size * self.options.unused_points - squeeze * self.scarce_price

    def _join_rate(self, rival: ServerView) -> float:
        others = (each for each in self.view.servers if each is not rival)
        chances = sum(len(each.seeds) - len(each.unoffered) for each in others)
        chances -= sum(self.view.servers[seeder] is not rival for seeder in self.view.seeders)
        return (len(rival.cohosted) + JOIN_RATE * PRIOR_OFFERS) / (chances + PRIOR_OFFERS)

    def _joiners(self, file: File, seeder: int) -> float:
        return sum(
            self.join_rates[seat]
            for seat, each in enumerate(self.view.servers)
            if each is not self.server and seat != seeder and each.free >= file.size / 2
        )

    def _cohosting(self, files: Sequence[File]) -> float:
        load = sum(file.size / (2 + self.joiners[file.id]) for file in files)
        own = self.view.own_offer
        free = self.server.free + (own.size - own.size / (1 + self.joiners[own.id]) if own else 0)
        if load > free:
            return -load
        reserve = RESERVE_PER_ROUND * (self.view.rounds - self.view.round) - self.unoffered_size / 2
        seeders_gain = len(files) * self.options.cohost_points / self.rivals
        into_reserve = min(load, max(0, reserve - (free - load)))
        price = load * self.options.unused_points + into_reserve * self.scarce_price
        return self._points(files) - seeders_gain - price
