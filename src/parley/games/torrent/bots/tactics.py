"""What the search bot needs: guesses at the secrets, and quick playouts to the final score."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from parley.games.torrent.bots.inference import preference_odds
from parley.games.torrent.bots.playouts import Habits
from parley.games.torrent.bots.steady import preference_appeal
from parley.games.torrent.rules.actions import Prefer, TorrentAction
from parley.games.torrent.rules.legality import PREFERENCES, legal_actions
from parley.games.torrent.rules.state import SLICES, Network, Server, Sharing
from parley.games.torrent.views import Layout, View
from parley.kit import Chance, Game, Observation, Tactics

CLOSE_LEAD = 0.02
"""As a part of the winning score. Seats that prefer the same kind end about this far apart."""
TICKETS = 2**30


class TorrentTactics(Tactics[Network, TorrentAction]):
    iterations = 300
    grow_after = 10**9
    """Never: choices differ by a point or two, which shows only while their playouts stay alike."""
    first_candidate_bonus = 0.01

    def __init__(
        self, game: Game[Network, TorrentAction, Any, Any], observation: Observation[View, Layout]
    ) -> None:
        super().__init__(game, observation)
        self._known = known = _known_network(observation)
        self._habits = Habits(known.options, known.seats)
        self._odds = {
            seat: preference_odds(known, seat) for seat in range(known.seats) if seat != observation.seat
        }
        self._usual_odds = list(
            accumulate(preference_appeal(known.options, each.kinds) for each in PREFERENCES)
        )
        self._shortlist: list[Prefer] = []

    def imagine(self, chance: Chance) -> Network:
        network = self._known.clone()
        if network.phase == "prefer":
            self._shortlist = self._shortlist or _one_of_each_length(chance)
            if network.options.first_seat is None:
                network.first_seat = chance.pick(range(network.seats))
        for seat, odds in self._odds.items():
            server, sealed = network.servers[seat], self.observation.view.sealed[seat]
            if sealed or network.phase != "prefer":
                server.preference = server.preference or _guess(odds, chance).kinds
            if sealed and network.phase == "offer":
                server.offer = server.unoffered[self._habits.offer(network, seat).file]
            if sealed and network.phase == "cohost":
                server.request = self._habits.cohost(network, seat).files
        return network

    def candidates(self, state: Network, seat: int) -> Sequence[TorrentAction]:
        if state.phase == "prefer":
            return self._shortlist
        usual = self._habit(state, seat)
        return [usual, *(action for action in legal_actions(state, seat) if action != usual)]

    def playout_action(self, state: Network, seat: int, chance: Chance) -> TorrentAction:
        return _guess(self._usual_odds, chance) if state.phase == "prefer" else self._habit(state, seat)

    def _habit(self, state: Network, seat: int) -> TorrentAction:
        if state.phase == "draft":
            return self._habits.draft(state, seat)
        return self._habits.offer(state, seat) if state.phase == "offer" else self._habits.cohost(state, seat)

    def payoffs(self, state: Network) -> Sequence[float]:
        """By the lead over the best rival, which tells far more in few playouts than who won."""
        totals = [score.total for score in state.scores]
        second, best = sorted(totals)[-2:]
        leads = (total - (second if total == best else best) for total in totals)
        return [(1 + lead / (abs(lead) + 1 + CLOSE_LEAD * best)) / 2 for lead in leads]


def _guess(running_odds: Sequence[float], chance: Chance) -> Prefer:
    return PREFERENCES[bisect_left(running_odds, chance.roll(TICKETS) / TICKETS * running_odds[-1])]


def _one_of_each_length(chance: Chance) -> list[Prefer]:
    """Before the draft the kinds are alike, so only their number is worth searching."""
    lengths = sorted({len(each.kinds) for each in PREFERENCES})
    return [chance.pick([each for each in PREFERENCES if len(each.kinds) == length]) for length in lengths]


def _known_network(observation: Observation[View, Layout]) -> Network:
    """The position with the other seats' secrets left blank."""
    view, options = observation.view, observation.layout.options
    servers = [
        Server(
            round(server.free * SLICES),
            preference,
            server.seeds,
            {seed.id: seed for seed in server.seeds if seed.id in server.unoffered},
            server.cohosted,
        )
        for server, preference in zip(view.servers, view.preferences, strict=True)
    ]
    network = Network(
        options,
        len(servers),
        servers,
        first_seat=options.first_seat or 0,
        waiting=list(view.waiting),
        phase=view.phase,
        round=view.round,
        market={file.id: file for file in view.market},
        offers=dict(zip(view.seeders, view.offers, strict=True)),
        offer_ids=tuple(sorted(file.id for file in view.offers)),
        last_shared=view.last_shared,
        last_kicks=view.last_kicks,
        scores=tuple(view.scores or ()),
    )
    if view.last_drafter is not None:
        network.round_closer = view.last_drafter
        network.first_seat = (view.last_drafter + 2 - view.round) % network.seats
    for seat, server in enumerate(servers):
        server.offer = network.offers.get(seat)
        for seed in server.seeds:
            if seed.id not in server.unoffered and seed != server.offer:
                cohosts = tuple(other for other, each in enumerate(servers) if seed in each.cohosted)
                network.shared[seed.id] = Sharing(seed, seat, cohosts)
    own = servers[observation.seat]
    own.offer, own.request = view.own_offer, view.own_request
    return network
