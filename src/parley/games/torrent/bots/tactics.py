"""What the search bot needs: guesses at the secrets, and quick playouts to the final score."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from parley.games.torrent.bots.inference import preference_odds
from parley.games.torrent.bots.quick_draft import QuickDraft
from parley.games.torrent.bots.quick_sharing import SharingRound, quick_offer, seeds_by_size
from parley.games.torrent.bots.steady import preference_weight
from parley.games.torrent.rules.actions import Cohost, Offer, Prefer, TorrentAction
from parley.games.torrent.rules.legality import PREFERENCES
from parley.games.torrent.rules.state import SLICES, Network, Server, Sharing
from parley.games.torrent.views import Layout, View
from parley.kit import Chance, Game, Observation, Tactics

CLOSE_LEAD = 0.04
"""A lead of this fraction of the winning score is close."""
PICKS_TRIED, OFFERS_TRIED = 5, 3
"""A poor choice can get lucky in a few playouts, so only the likeliest are tried."""
RANDOM_RESOLUTION = 2**30


class TorrentTactics(Tactics[Network, TorrentAction]):
    iterations = 300
    grow_after = 10**9
    """The tree never grows, because choices differ so little that their playouts must stay alike."""
    first_candidate_bonus = 0.03

    def __init__(
        self, game: Game[Network, TorrentAction, Any, Any], observation: Observation[View, Layout]
    ) -> None:
        super().__init__(game, observation)
        self._known = known = _known_network(observation)
        self._drafts = {
            each.kinds: QuickDraft(known.options, known.seats, each.kinds) for each in PREFERENCES
        }
        self._round: SharingRound | None = None
        self._odds = {
            seat: preference_odds(known, seat) for seat in range(known.seats) if seat != observation.seat
        }
        self._usual_odds = list(
            accumulate(preference_weight(known.options, each.kinds) for each in PREFERENCES)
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
                server.offer = seeds_by_size(network, seat)[0]
            if sealed and network.phase == "cohost":
                server.request = self._cohost(network, seat).files
        return network

    def candidates(self, state: Network, seat: int) -> Sequence[TorrentAction]:
        if state.phase == "prefer":
            return self._shortlist
        if state.phase == "draft":
            return self._draft(state, seat).shortlist(state, seat)[:PICKS_TRIED]
        if state.phase == "offer":
            return [Offer(seed.id) for seed in seeds_by_size(state, seat)[:OFFERS_TRIED]]
        usual = self._cohost(state, seat)
        one_apart = [{file_id}.symmetric_difference(usual.files) for file_id in state.ids_offered_to(seat)]
        return [usual, *(Cohost(tuple(sorted(ids))) for ids in one_apart)]

    def playout_action(self, state: Network, seat: int, chance: Chance) -> TorrentAction:
        if state.phase == "draft":
            return self._draft(state, seat).choose(state, seat)
        if state.phase == "cohost":
            return self._cohost(state, seat)
        return quick_offer(state, seat) if state.phase == "offer" else _guess(self._usual_odds, chance)

    def _draft(self, state: Network, seat: int) -> QuickDraft:
        return self._drafts[state.servers[seat].preference or ()]

    def _cohost(self, state: Network, seat: int) -> Cohost:
        # Each round has its own dict of offers, which only that position's clones share.
        if self._round is None or self._round.offers is not state.offers:
            self._round = SharingRound(state)
        return self._round.cohost(state, seat)

    def payoffs(self, state: Network) -> Sequence[float]:
        """Scores the lead over the best rival, which says far more in a few playouts than who won."""
        totals = [score.total for score in state.scores]
        second, best = sorted(totals)[-2:]
        leads = (total - (second if total == best else best) for total in totals)
        return [(1 + lead / (abs(lead) + 1 + CLOSE_LEAD * best)) / 2 for lead in leads]


def _guess(running_odds: Sequence[float], chance: Chance) -> Prefer:
    return PREFERENCES[
        bisect_left(running_odds, chance.roll(RANDOM_RESOLUTION) / RANDOM_RESOLUTION * running_odds[-1])
    ]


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
        network.last_drafter = view.last_drafter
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
