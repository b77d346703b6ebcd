"""The game as numbers. Deals are open-ended, so they have none."""

from collections.abc import Sequence

from parley.engine.encoding import one_hot, scaled
from parley.games.corporation.content.grid import CELLS, PLACE, SIDE
from parley.games.corporation.rules.actions import (
    Attack,
    Bid,
    Buy,
    EndTurn,
    Improve,
    Stage,
    TileAction,
    cell_of,
)
from parley.games.corporation.rules.state import STEPS, Layout
from parley.games.corporation.views import CorporationObservation, View
from parley.kit import Encoding

_DIRECTIONS = [row * SIDE + column for row in (-1, 0, 1) for column in (-1, 0, 1) if row or column]


class CorporationEncoding(Encoding[View, Layout]):
    """Actions run: end the turn, each bid, then a block for each cell from a1 to h8, row by row.

    A block holds: buy, each civil improvement, each industrial tier, each event, and an attack on the cell
    from each of its eight sides. Features list seats from the observer on, round the table.
    """

    def __init__(self, layout: Layout, seats: int) -> None:
        super().__init__(layout, seats)
        prices = layout.prices
        self._first_block = 2 + prices.highest_bid
        self._civil, self._events = list(prices.civil), list(prices.events)
        self._first_tier = 1 + len(self._civil)
        self._first_event = self._first_tier + len(prices.tiers)
        self._first_attack = self._first_event + len(self._events)
        self._block = self._first_attack + len(_DIRECTIONS)

    def action_count(self) -> int:
        return self._first_block + len(CELLS) * self._block

    def number(self, observation: CorporationObservation, action: TileAction | Bid | EndTurn) -> int:
        if isinstance(action, EndTurn):
            return 0
        if isinstance(action, Bid):
            return 1 + action.points
        return (
            self._first_block
            + PLACE[cell_of(action)] * self._block
            + self._in_block(observation.view, action)
        )

    def _in_block(self, view: View, action: TileAction) -> int:
        match action:
            case Buy():
                return 0
            case Improve(improvement=name) if name in self._civil:
                return 1 + self._civil.index(name)
            case Improve():
                chain = self.layout.prices.industries[view.tiles[action.tile].industry].chain
                return self._first_tier + chain.index(action.improvement)
            case Stage():
                return self._first_event + self._events.index(action.event)
            case Attack():
                return self._first_attack + _DIRECTIONS.index(PLACE[action.source] - PLACE[action.target])

    def features(self, observation: CorporationObservation) -> Sequence[float]:
        view, prices, fight = observation.view, self.layout.prices, observation.view.conquest
        seats = [(observation.seat + offset) % self.seats for offset in range(self.seats)]
        industries = list(prices.industries)
        land_points = sum(abs(each.points) * each.count for each in prices.industries.values())
        features = [
            view.turn / (self.layout.options.rounds * self.seats),
            *one_hot(view.active, seats),
            *one_hot(view.step, STEPS),
            float(view.own_bid is not None),
            (view.own_bid or 0) / max(prices.highest_bid, 1),
        ]
        for seat in seats:
            books = view.books[seat]
            features += [
                scaled(view.cash[seat], prices.starting_cash),
                scaled(books.income, prices.starting_cash),
                scaled(books.points, land_points / self.seats),
                books.tiles / len(CELLS),
            ]
        for cell, tile in view.tiles.items():
            features += one_hot(tile.industry, industries) + one_hot(tile.owner, seats)
            features += [name in tile.improvements for name in self._civil]
            features += [name in tile.improvements for name in prices.industries[tile.industry].chain]
            features += one_hot(cell, (fight.source, fight.target) if fight else (None, None))
            features += [tile.happiness / prices.meter, cell in view.attacked]
        if self.layout.options.order_by_lot:
            features += [view.order.index(seat) / self.seats for seat in seats]
        return list(map(float, features))
