"""Torrent Pirates as numbers. Seats are counted on from the observer's own.

Actions, in order: the 15 preferences; pass; take all; take the file in each place of the market; offer each
of one's seeds, in the order drafted; co-host each set of rivals' offers, a bit for each rival.
"""

from collections.abc import Iterable, Sequence
from typing import Any, get_args

from parley.engine.encoding import one_hot, scaled
from parley.games.torrent.content.files import KINDS, File
from parley.games.torrent.rules.actions import Cohost, Draft, DraftAll, Offer, Prefer
from parley.games.torrent.rules.legality import PREFERENCES
from parley.games.torrent.rules.state import Phase
from parley.games.torrent.views import Layout, View
from parley.kit import Encoding, Observation

PASS = len(PREFERENCES)
TAKE_ALL = PASS + 1
FIRST_TAKE = TAKE_ALL + 1
FILE_WIDTH = len(KINDS) + 2


class TorrentEncoding(Encoding[View, Layout]):
    def __init__(self, layout: Layout, seats: int) -> None:
        super().__init__(layout, seats)
        options = layout.options
        self._stock = seats + options.spare_files
        # A seat takes one file a round, or a whole market in the rounds in which it is last.
        most_picks = layout.draft_rounds + options.rounds_per_seat * (self._stock - 1)
        self._most_seeds = min(most_picks, options.bandwidth // options.smallest_file)
        self._first_offer = FIRST_TAKE + self._stock
        self._first_cohost = self._first_offer + self._most_seeds
        self._most_influence = max(1, (options.largest_file + 1) // options.size_per_influence)

    def action_count(self) -> int:
        return self._first_cohost + (1 << (self.seats - 1))

    def number(self, observation: Observation[View, Layout], action: Any) -> int:
        view, seat = observation.view, observation.seat
        match action:
            case Prefer():
                return PREFERENCES.index(action)
            case DraftAll():
                return TAKE_ALL
            case Draft():
                return FIRST_TAKE + [file.id for file in view.market].index(action.file)
            case Offer():
                return self._first_offer + [seed.id for seed in view.servers[seat].seeds].index(action.file)
            case Cohost():
                offers = zip(view.seeders, view.offers, strict=True)
                rivals = ((seeder - seat) % self.seats for seeder, file in offers if file.id in action.files)
                return self._first_cohost + sum(1 << (rival - 1) for rival in rivals)
        return PASS

    def features(self, observation: Observation[View, Layout]) -> Sequence[float]:
        view, own = observation.view, observation.view.servers[observation.seat]
        order = [(observation.seat + step) % self.seats for step in range(self.seats)]
        offers = dict(zip(view.seeders, view.offers, strict=True))
        if view.own_offer:
            offers[observation.seat] = view.own_offer
        features = [
            *one_hot(view.phase, get_args(Phase)),
            view.round / max(view.rounds, 1),
            float(view.balanced),
            *(share.percent / 100 for share in view.shares),
            *(float(share.above_line) for share in view.shares),
            *one_hot(view.drafter, order),
            *one_hot(view.last_drafter, order),
            *self._files(view.market, self._stock),
            *self._files(
                (seed if seed.id in own.unoffered else None for seed in own.seeds), self._most_seeds
            ),
            *self._files(map(offers.get, order), self.seats),
        ]
        for seat in order:
            features += self._server(view, seat)
        return features

    def _files(self, files: Iterable[File | None], places: int) -> list[float]:
        features: list[float] = []
        for file in files:
            if file:
                size = file.size / self.layout.options.largest_file
                features += [*one_hot(file.kind, KINDS), size, file.influence / self._most_influence]
            else:
                features += [0] * FILE_WIDTH
        return features + [0.0] * (places * FILE_WIDTH - len(features))

    def _server(self, view: View, seat: int) -> list[float]:
        server, bandwidth = view.servers[seat], self.layout.options.bandwidth
        unoffered = [seed for seed in server.seeds if seed.id in server.unoffered]
        cohosts = sum(seed in other.cohosted for other in view.servers for seed in server.seeds)
        features = [server.free / bandwidth, float(view.sealed[seat]), scaled(cohosts, self._most_seeds)]
        for kind in KINDS:
            features += [float(kind in (view.preferences[seat] or ())), server.load[kind] / bandwidth]
            for files in (server.seeds, unoffered, server.cohosted):
                influence = sum(file.influence for file in files if file.kind == kind)
                features.append(scaled(influence, 2 * self._most_influence))
        return features
