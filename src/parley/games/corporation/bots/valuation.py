"""How the steady bot weighs land, investments, attacks and bids against each other."""

from math import inf
from operator import itemgetter

from parley.games.corporation.bots.memory import Memory
from parley.games.corporation.bots.ratings import rater
from parley.games.corporation.bots.standings import INCOME_HORIZON, standings
from parley.games.corporation.bots.tile_plans import BUILD_ANYTHING, BuildLimits, TilePlan
from parley.games.corporation.content.grid import CELLS, EDGE
from parley.games.corporation.rules import conquest
from parley.games.corporation.rules.actions import Attack, Bid, Buy, Improve, Stage
from parley.games.corporation.rules.catalog import BUYS, catalog_of
from parley.games.corporation.rules.index import border_of
from parley.games.corporation.views import CorporationObservation
from parley.kit import Action, Chance

IDLE_DOLLAR_VALUE = 0.45
"""A dollar's worth once it is not needed for land, and only improvements and events are left to buy."""
BID_RESERVE = 0.25
"""The part of a turn's income that it keeps for bids."""
ENMITY = 2
"""Harm to the leader, or to a traitor, counts this many times as much as harm to another rival."""


class Valuation:
    """What things are worth to one seat, in dollars."""

    def __init__(self, observation: CorporationObservation, chance: Chance) -> None:
        self._observation, self._chance = observation, chance
        seat, view, layout = observation.seat, observation.view, observation.layout
        self.seat, self.view, self.prices, self.cash = seat, view, layout.prices, view.cash[seat]
        self.catalog = catalog_of(layout.prices)
        is_yet_to_play = view.order.index(seat) > view.order.index(view.active)
        self.incomes = min(layout.options.rounds - view.round + is_yet_to_play, INCOME_HORIZON)
        self.rate = rater(self.catalog, self.incomes, BUILD_ANYTHING)
        self._own_cells: list[str] = []
        self.plots: list[str] = []
        self.land_price, self.land_return, self.is_limited = 0.0, 0.0, False
        if not view.conquest and self.cash < min(
            self.catalog.cheapest_land, self.catalog.cheapest_investment
        ):
            return  # All that it can do is attack, which needs none of the rest.
        self._own_cells = [cell for cell, tile in view.tiles.items() if tile.owner == seat]
        if unowned := len(CELLS) - sum([books.tiles for books in view.books]):
            self._appraise_land(unowned)

    def _appraise_land(self, unowned: int) -> None:
        """Finds what the seat could still spend on land this turn, and what each dollar would bring."""
        view, tiles = self.view, self.view.tiles
        plots_left = self._observation.layout.options.land_per_turn - view.bought * (self.seat == view.active)
        self.is_limited = plots_left < unowned
        if plots_left and (view.step != "conquer" or view.conquest):
            reach = border_of(frozenset(self._own_cells)) if self._own_cells else EDGE
            self.plots = sorted([cell for cell in reach if tiles[cell].owner is None])
        if self.plots:
            worths, prices, _, _ = zip(*map(self.rate, map(tiles.__getitem__, self.plots)), strict=True)
            costs = sorted(prices)
            self.land_price = (
                sum(costs[-plots_left:]) if self.is_limited else sum(costs) / len(costs) * unowned
            )
            self.land_return = sum(worths) / sum(costs)

    def _enmity(self) -> list[float]:
        """How much harm to each seat counts."""
        worths = standings(self._observation)
        enmity = [1.0] * len(worths)
        enmity[worths.index(max(worths))] = ENMITY
        enmity[self.seat] = 0
        for one, other in self.view.alliances:
            if self.seat in (one, other):
                enmity[one] = enmity[other] = 0
        return enmity

    def bid(self) -> Bid:
        assert self.view.conquest
        stake = 2 * self.rate(self.view.tiles[self.view.conquest.target]).worth
        most = len(self._observation.legal_actions) - 1
        dollar_value = self.land_return if self.land_price > self.cash else IDLE_DOLLAR_VALUE
        # A point of bid moves the odds by about one face of the die.
        if stake / self.prices.conquest_die > self.prices.bid_price * dollar_value:
            return self.catalog.bids[self._chance.between(max(0, most - 1), most)]
        return self.catalog.bids[self._chance.between(0, min(1, most))]

    def investments(self) -> list[Action]:
        """Returns the turn's improvements and events, in the order of its steps."""
        legal, step, catalog = self._observation.legal_actions, self.view.step, self.catalog
        if step not in ("improve", "events") or self.cash < catalog.cheapest_investment:
            return []
        # A probe may be denied a whole kind of purchase, and should then plan without it.
        builds, has_events = step == "improve", Stage in map(type, legal)
        return self._in_order(self._budget(BuildLimits(builds, builds, has_events)))

    def allowed_investment(self) -> Action | None:
        """The best first move for a probe that is denied one kind of building."""
        legal = self._observation.legal_actions
        is_civil = {each.improvement in self.prices.civil for each in legal if type(each) is Improve}
        limits = BuildLimits(False in is_civil, True in is_civil, Stage in map(type, legal))
        return next((action for action in self._in_order(self._budget(limits)) if action in legal), None)

    def _in_order(self, plans: dict[str, TilePlan]) -> list[Action]:
        improves, stages = self.catalog.improves, self.catalog.stages
        return [
            *[improves[cell][name] for cell, plan in plans.items() for name in plan.improvements],
            *[stages[cell][name] for cell, plan in plans.items() for name in plan.events],
        ]

    def _budget(self, limits: BuildLimits) -> dict[str, TilePlan]:
        """Pays for the plans that beat land, keeps enough for land, and spends the rest on other plans."""
        cash, land_price, enough = float(self.cash), self.land_price, self.land_return
        if land_price <= cash:
            highest_bid = self.prices.highest_bid * self.prices.bid_price
            cash -= min(highest_bid, max(0, self.view.books[self.seat].income) * BID_RESERVE)
        plans: dict[str, TilePlan] = {}
        if cash < self.catalog.cheapest_investment:
            return plans
        wishes = self._wishes(limits, cash, least=enough if land_price >= cash else 0)
        for gain, cell, plan in sorted(wishes, key=itemgetter(0), reverse=True):
            if gain <= enough:
                cash, land_price = cash - land_price, 0
            extra = plan.cost - (plans[cell].cost if cell in plans else 0)
            if 0 < extra <= cash:
                plans[cell], cash = plan, cash - extra
            elif cash <= 0:
                break
        return plans

    def _wishes(self, limits: BuildLimits, cash: float, least: float) -> list[tuple[float, str, TilePlan]]:
        tiles, rate = self.view.tiles, rater(self.catalog, self.incomes, limits)
        weights, lowest = self._harm_weights(), -self.prices.meter
        wishes = [
            (gain, cell, plan)
            for cell in self._own_cells
            for gain, plan in rate(tiles[cell]).improving
            if gain > least and plan.cost <= cash
        ]
        wishes += [
            (gain * weight, cell, plan)
            for cell, tile in tiles.items()
            if (weight := weights[tile.owner]) and tile.happiness > lowest
            for gain, plan in rate(tile).harming
            if gain * weight > least and plan.cost <= cash
        ]
        return wishes

    def _harm_weights(self) -> dict[int | None, float]:
        """How much harm to each owner's land counts, where a gain of its own counts 1."""
        options, books = self._observation.layout.options, self.view.books
        enmities = self._enmity()
        total = max(sum(enmities), len(books) - 1)
        weights: dict[int | None, float] = {None: 0}
        for seat, enmity in enumerate(enmities):
            weights[seat] = enmity / total if books[seat].tiles > options.shelter else 0
        return weights

    def best_plot(self) -> Buy | None:
        if self.view.step == "conquer" or self.cash < self.catalog.cheapest_land:
            return None
        # With few tiles to be had, the richest is better than the best bargain.
        plots = [
            (worth if self.is_limited else worth / cost, BUYS[cell])
            for cell in self.plots
            for worth, cost, _, _ in [self.rate(self.view.tiles[cell])]
            if cost <= self.cash and worth > 0
        ]
        # Many tiles pay alike, and the first listed would always be at the top of the board.
        start = self._chance.between(0, len(plots) - 1) if plots else 0
        ranked = sorted(plots[start:] + plots[:start], key=itemgetter(0), reverse=True)
        return next((buy for _, buy in ranked if buy in self._observation.legal_actions), None)

    def best_attack(self, memory: Memory) -> Attack | None:
        view, prices = self.view, self.prices
        attacks = [choice for choice in self._observation.legal_actions if type(choice) is Attack]
        if not attacks:
            return None
        memory.catch_up(self._observation)
        enmity = [
            each * ENMITY if seat in memory.betrayed_by else each for seat, each in enumerate(self._enmity())
        ]
        bids = [conquest.highest_bid(cash, prices) for cash in view.cash]
        best, most = None, (False, 0.0)
        tiles, best_morale = view.tiles, dict[str, int]()
        for attack in attacks:
            target, morale = tiles[attack.target], tiles[attack.source].happiness
            if enmity[owner := target.owner or 0] and morale > best_morale.get(attack.target, -inf):
                best_morale[attack.target] = morale
                odds = conquest.odds(morale + bids[self.seat] - bids[owner], prices)
                gain = self.rate(target).worth * odds * enmity[owner]
                # It leaves an alliance only in order to attack, so that comes first.
                if gain > 0 and (score := (owner in memory.just_left, gain)) > most:
                    best, most = attack, score
        return best
