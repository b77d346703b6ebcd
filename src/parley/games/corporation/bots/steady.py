"""A bot that plays like a sensible person: land first, then whatever turns cash into points."""

from functools import lru_cache
from operator import itemgetter

from parley.games.corporation.bots.diplomacy import next_deal
from parley.games.corporation.bots.memory import Memory
from parley.games.corporation.content.grid import TOUCHING
from parley.games.corporation.rules import conquest
from parley.games.corporation.rules.actions import (
    END_TURN,
    Attack,
    Bid,
    Buy,
    Improve,
    Stage,
)
from parley.games.corporation.rules.catalog import Catalog, catalog_of
from parley.games.corporation.rules.tiles import Tile
from parley.games.corporation.views import CorporationObservation
from parley.kit import Action, Chance

RatedPurchase = tuple[float, int, Action]
"""The return on each dollar, the cost, and the purchase itself."""

POINT_VALUE = 100
"""A point's worth in dollars."""
INCOME_HORIZON = 6
"""The bot counts on at most this many turns of income."""
IDLE_DOLLAR_VALUE = 0.45
"""A dollar's worth once the land has gone, and only improvements and events are left to buy."""
BID_RESERVE = 0.25
"""The part of a turn's income that it keeps for bids."""
ENMITY = 2
"""Harm to the leader, or to a traitor, counts this many times as much as harm to another rival."""


class SteadyBot:
    def __init__(self, chance: Chance) -> None:
        self._chance = chance

    def interject(self, observation: CorporationObservation) -> Action | None:
        return next_deal(observation)

    def choose(self, observation: CorporationObservation) -> Action:
        if deal := self.interject(observation):
            return deal
        choices, valuation = observation.choices(), Valuation(observation, self._chance)
        if fight := observation.view.conquest:
            stake = 2 * valuation.worth(observation.view.tiles[fight.target])
            prices = observation.layout.prices
            # A point of bid moves the odds by about one face of the die.
            pays = stake / prices.conquest_die > prices.bid_price * valuation.dollar_value
            most = len(choices) - 1
            return Bid(
                self._chance.between(max(0, most - 1), most)
                if pays
                else self._chance.between(0, min(1, most))
            )
        return valuation.best_purchase() or valuation.best_attack() or END_TURN


def _worth(catalog: Catalog, tile: Tile, incomes: int) -> float:
    appraisal = catalog.appraise(tile)
    return appraisal.points * POINT_VALUE + appraisal.earnings / catalog.prices.meter * incomes


@lru_cache(32_768)
def _gain(catalog: Catalog, tile: Tile, name: str, incomes: int, restored: bool = False) -> float:
    """What an improvement or an event adds to a tile's worth. `restored` ignores lost happiness."""
    prices = catalog.prices
    if restored:
        after = Tile(tile.industry, tile.owner, tile.happiness, (*tile.improvements, name))
    elif name in prices.events:
        after = tile.with_happiness_change(prices.events[name].happiness, prices)
    else:
        after = tile.improved(name, prices)
    return _worth(catalog, after, incomes) - _worth(catalog, tile, incomes)


class Valuation:
    """What things are worth to one seat, in dollars."""

    def __init__(self, observation: CorporationObservation, chance: Chance) -> None:
        self._observation, self._chance = observation, chance
        self.seat, self.view, self.prices = observation.seat, observation.view, observation.layout.prices
        self.choices, self.catalog = observation.legal_actions, catalog_of(self.prices)
        view, seats = self.view, len(observation.view.cash)
        own_next_turn = view.turn + ((self.seat - view.active) % seats or seats)
        self.incomes_left = len(range(own_next_turn, observation.layout.options.rounds * seats + 1, seats))
        self.horizon = min(self.incomes_left, INCOME_HORIZON)
        self.cash = view.cash[self.seat]
        own = {cell for cell, tile in view.tiles.items() if tile.owner == self.seat}
        free = [cell for cell, tile in view.tiles.items() if tile.owner is None]
        can_grow = not own or any(not own.isdisjoint(TOUCHING[cell]) for cell in free)
        land = [view.tiles[cell] for cell in free if can_grow]
        self.land_price = sum(self.prices.industries[tile.industry].cost for tile in land)
        yields = [self.worth(tile) / self.prices.industries[tile.industry].cost for tile in land]
        self.dollar_value = sum(yields) / len(yields) if self.land_price > self.cash else IDLE_DOLLAR_VALUE

    def worth(self, tile: Tile) -> float:
        return _worth(self.catalog, tile, self.horizon)

    def _is_ally(self, other: int | None) -> bool:
        return (self.seat, other) in self.view.alliances or (other, self.seat) in self.view.alliances

    def _enmity(self) -> list[float]:
        """How much harm to each seat counts."""
        view, seats = self.view, len(self.view.cash)
        places = [(seat - view.active + view.turn - 1) % seats for seat in range(seats)]
        # A seat that has yet to play in this round has its income to come, or the first would always lead.
        standings = [
            books.points + (cash + books.income * (place > places[view.active])) / POINT_VALUE
            for books, cash, place in zip(view.books, view.cash, places, strict=True)
        ]
        return [
            0 if seat == self.seat or self._is_ally(seat) else ENMITY if standing == max(standings) else 1
            for seat, standing in enumerate(standings)
        ]

    def _improvements(self) -> list[RatedPurchase]:
        rated: list[RatedPurchase] = []
        repair = self.catalog.event_costs[-1]
        for choice in [choice for choice in self.choices if type(choice) is Improve]:
            tile = self.view.tiles[choice.tile]
            building = self.prices.improvement(tile.industry, choice.improvement)
            saddens = building.happiness < 0 and tile.happiness > -self.prices.meter
            restored = saddens and self.cash >= building.cost + repair
            gain = _gain(self.catalog, tile, choice.improvement, self.horizon, restored)
            rated.append((gain / (building.cost + restored * (repair // 2)), building.cost, choice))
        return rated

    def _events(self) -> list[RatedPurchase]:
        rated: list[RatedPurchase] = []
        enmity = self._enmity()
        weights = [-each / max(sum(enmity), len(enmity) - 1) for each in enmity]
        weights[self.seat] = 1
        for choice in [choice for choice in self.choices if type(choice) is Stage]:
            tile = self.view.tiles[choice.tile]
            if tile.owner is not None:
                gain = _gain(self.catalog, tile, choice.event, self.horizon) * weights[tile.owner]
                if gain > 0:
                    cost = self.prices.events[choice.event].cost
                    rated.append((gain / cost, cost, choice))
        return rated

    def _land(self) -> list[RatedPurchase]:
        rated: list[RatedPurchase] = []
        for choice in [choice for choice in self.choices if type(choice) is Buy]:
            tile = self.view.tiles[choice.tile]
            cost = self.catalog.land_costs[tile.industry]
            rated.append((self.worth(tile) / cost, cost, choice))
        # Many tiles pay alike, and the first listed would always be at the top of the board.
        start = self._chance.between(0, len(rated) - 1) if rated else 0
        return rated[start:] + rated[:start]

    def best_purchase(self) -> Action | None:
        """Steps close in order, so this takes the first step's best purchase that beats saving for land."""
        income = self.view.books[self.seat].income
        spare = self.cash - (
            min(self.prices.highest_bid * self.prices.bid_price, income * BID_RESERVE)
            if self.dollar_value == IDLE_DOLLAR_VALUE
            else 0
        )
        for rate_step in (self._improvements, self._events, self._land):
            for gain, cost, choice in sorted(rate_step(), key=itemgetter(0), reverse=True):
                left = spare - cost
                if gain > 0 and (
                    type(choice) is Buy or left >= self.land_price or (left >= 0 and gain > self.dollar_value)
                ):
                    return choice
        return None

    def best_attack(self) -> Attack | None:
        attacks = [choice for choice in self.choices if isinstance(choice, Attack)]
        if not attacks:
            return None
        enmity, memory = self._enmity(), Memory(self._observation)
        for seat in memory.betrayed_by:
            enmity[seat] *= ENMITY

        def expected_gain(attack: Attack) -> tuple[bool, float]:
            target = self.view.tiles[attack.target]
            owner = target.owner or 0
            own_bid, their_bid = (
                conquest.highest_bid(self.view.cash[each], self.prices) for each in (self.seat, owner)
            )
            odds = conquest.odds(self.view.tiles[attack.source].happiness + own_bid - their_bid, self.prices)
            gain = self.worth(target) * odds * enmity[owner]
            # It leaves an alliance only in order to attack, so that comes first.
            return gain > 0 and owner in memory.just_left, gain

        best = max(attacks, key=expected_gain)
        return best if expected_gain(best)[1] > 0 else None
