"""Rivendell as numbers. A move is numbered by its piece and by how far across and down it goes."""

from collections.abc import Sequence
from typing import Any

from parley.engine.encoding import one_hot
from parley.games.rivendell.content.board import Layout, ground_of
from parley.games.rivendell.content.cast import AGENTS, KINDS, LOS, SUES
from parley.games.rivendell.rules.actions import Convert, Discard, Fangirl, Move, Pass
from parley.games.rivendell.rules.charges import COUNCIL_CARD
from parley.games.rivendell.rules.geometry import COMPASS
from parley.games.rivendell.views import View
from parley.kit import Encoding, Observation


def _shifts(most_steps: int) -> list[tuple[int, int]]:
    span = range(-most_steps, most_steps + 1)
    return [(dx, dy) for dx in span for dy in span if 0 < abs(dx) + abs(dy) <= most_steps]


class RivendellEncoding(Encoding[View, Layout]):
    def __init__(self, layout: Layout, seats: int) -> None:
        super().__init__(layout, seats)
        options = layout.options
        self._places = {cell: place for place, cell in ground_of(layout.width, layout.height, layout.blocked)}
        self._cards = [*layout.zones, COUNCIL_CARD]
        paces = dict.fromkeys(AGENTS, options.pursuit_steps) | dict.fromkeys(LOS, options.flight_steps)
        dashes = [(dx * far, dy * far) for dx, dy in COMPASS for far in range(1, options.dash_length + 1)]
        meanings: list[object] = [
            *((Move, piece, shift) for piece in KINDS for shift in _shifts(paces.get(piece, 1))),
            *((Fangirl, piece, shift) for piece in SUES + LOS for shift in dashes),
            *map(Discard, self._cards),
            *map(Convert, LOS),
            Pass(),
        ]
        self._numbers = {meaning: number for number, meaning in enumerate(meanings)}

    def action_count(self) -> int:
        return len(self._numbers)

    def number(self, observation: Observation[View, Layout], action: Any) -> int:
        if not isinstance(action, Move | Fangirl):
            return self._numbers[action]
        start = observation.view.pieces[action.piece].cell
        assert start
        (x, y), (to_x, to_y) = self._places[start], self._places[action.to]
        return self._numbers[type(action), action.piece, (to_x - x, to_y - y)]

    def features(self, observation: Observation[View, Layout]) -> Sequence[float]:
        view, options, seats = observation.view, self.layout.options, range(self.seats)
        features = [
            *one_hot(observation.seat, seats),
            *one_hot(view.active, seats),
            *one_hot(view.order[0], seats),
            *one_hot(view.phase, ("move", "discard", "council")),
            *one_hot(view.council, ("ahead", "called", "met")),
            view.round / options.max_rounds,
            min(1, view.round / options.council_round),
            len(view.moved) / options.moves_per_turn,
        ]
        for name in KINDS:
            features += self._piece_features(view, name, observation.seat)
        for seat in seats:
            features += [float(card in view.cards[seat]) for card in self._cards]
            features += [float(card in view.earned[seat]) for card in self._cards]
            features += [
                min(1, len(view.delivered[seat]) / options.deliveries_needed),
                sum(each.seat == seat and each.sue in SUES for each in view.charges) / len(SUES),
                float(seat in view.out),
            ]
        return features

    def _piece_features(self, view: View, name: str, seat: int) -> list[float]:
        layout, piece = self.layout, view.pieces[name]
        x, y = self._places[piece.cell] if piece.cell else (-1, -1)
        features = [
            (x + 1) / layout.width,
            (y + 1) / layout.height,
            float(piece.cell is not None),
            float(piece.owner == seat),
            float(name in view.moved),
            float(piece.cell in layout.bedroom),
            *(float(piece.cell in zone.cells) for zone in layout.zones.values()),
        ]
        if name in SUES + LOS:
            features.append(float(name in view.fangirls))
        if name in LOS:
            features += one_hot(piece.captor, SUES)
            features += [
                float(piece.captor in LOS),
                float(piece.kind == "canon_sue"),
                float(name in view.contested),
            ]
        return features
