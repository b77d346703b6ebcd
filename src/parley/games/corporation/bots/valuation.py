"""How the steady bot weighs land, investments, attacks and bids against each other."""

from math import inf
from operator import attrgetter, itemgetter

from parley.games.corporation.bots.memory import Memory
from parley.games.corporation.bots.ratings import rater
from parley.games.corporation.bots.standings import INCOME_HORIZON, standings
from parley.games.corporation.bots.tile_plans import BUILD_ANYTHING, BuildLimits, TilePlan
from parley.games.corporation.content.grid import CELLS, EDGE
from parley.games.corporation.rules import conquest
from parley.games.corporation.rules.actions import Attack, Bid, Buy, Improve, Stage
from parley.games.corporation.rules.catalog import catalog_of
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

    def _own_cells(self) -> list[str]:
        seat = self.seat
        return [cell for cell, tile in self.view.tiles.items() if tile.owner == seat]

    def _land_left(self) -> tuple[int, int]:
        """How many tiles the seat may still buy this turn, and how many are free."""
        view = self.view
        allowed = self._observation.layout.options.land_per_turn - view.bought * (self.seat == view.active)
        return allowed, len(CELLS) - sum([books.tiles for books in view.books])

    def _appraise_land(self, own: list[str] | None = None) -> tuple[float, float]:
        """Finds what the seat could still spend on land this turn, and what each dollar would bring."""
        allowed, unowned = self._land_left()
        if not (allowed and unowned):
            return 0, 0
        own, tiles = own or self._own_cells(), self.view.tiles
        reach = map(tiles.__getitem__, sorted(border_of(frozenset(own)) if own else EDGE))
        if not (plots := [self.rate(tile) for tile in reach if tile.owner is None]):
            return 0, 0
        costs = sorted([plot.land_cost for plot in plots])
        price = sum(costs[-allowed:]) if allowed < unowned else sum(costs) / len(costs) * unowned
        return price, sum([plot.worth for plot in plots]) / sum(costs)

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
        land_price, land_return = self._appraise_land()
        dollar_value = land_return if land_price > self.cash else IDLE_DOLLAR_VALUE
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
        cash, own = float(self.cash), self._own_cells()
        land_price, enough = self._appraise_land(own)
        if land_price <= cash:
            highest_bid = self.prices.highest_bid * self.prices.bid_price
            cash -= min(highest_bid, max(0, self.view.books[self.seat].income) * BID_RESERVE)
        plans: dict[str, TilePlan] = {}
        if cash < self.catalog.cheapest_investment:
            return plans
        wishes = self._wishes(own, limits, cash, least=enough if land_price >= cash else 0)
        for gain, cell, plan in sorted(wishes, key=itemgetter(0), reverse=True):
            if gain <= enough:
                cash, land_price = cash - land_price, 0
            extra = plan.cost - (plans[cell].cost if cell in plans else 0)
            if 0 < extra <= cash:
                plans[cell], cash = plan, cash - extra
            elif cash < self.catalog.investment_step:
                break
        return plans

    def _wishes(
        self, own: list[str], limits: BuildLimits, cash: float, least: float
    ) -> list[tuple[float, str, TilePlan]]:
        tiles, rate = self.view.tiles, rater(self.catalog, self.incomes, limits)
        weights, lowest = self._harm_weights(), -self.prices.meter
        wishes = [
            (gain, cell, plan)
            for cell in own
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
        allowed, unowned = self._land_left()
        buys = [each for each in self._observation.legal_actions if type(each) is Buy] if unowned else []
        # With few tiles to be had, the richest is better than the best bargain.
        plots = [
            (worth if allowed < unowned else worth / cost, buy)
            for buy in sorted(buys, key=attrgetter("tile"))
            for worth, cost, _, _ in [self.rate(self.view.tiles[buy.tile])]
            if worth > 0
        ]
        if not plots:
            return None
        # Many tiles pay alike, and the first listed would always be at the top of the board.
        start = self._chance.between(0, len(plots) - 1)
        return max(plots[start:] + plots[:start], key=itemgetter(0))[1]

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
