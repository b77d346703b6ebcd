"""A bot that plays like a sensible person: land first, then whatever turns cash into points."""

from collections.abc import Sequence
from operator import itemgetter

from parley.games.corporation.bots.diplomacy import next_deal
from parley.games.corporation.bots.memory import Memory, goes_on_from
from parley.games.corporation.bots.ratings import rater
from parley.games.corporation.bots.standings import INCOME_HORIZON, standings
from parley.games.corporation.bots.tile_plans import BUILD_ANYTHING, BuildLimits, TilePlan
from parley.games.corporation.content.grid import CELLS, EDGE
from parley.games.corporation.rules import conquest
from parley.games.corporation.rules.actions import END_TURN, Attack, Bid, Buy, Improve, Stage
from parley.games.corporation.rules.catalog import BUYS, catalog_of
from parley.games.corporation.rules.events import Spent
from parley.games.corporation.rules.index import border_of
from parley.games.corporation.views import CorporationObservation
from parley.kit import Action, Chance, Event

IDLE_DOLLAR_VALUE = 0.45
"""A dollar's worth once it is not needed for land, and only improvements and events are left to buy."""
BID_RESERVE = 0.25
"""The part of a turn's income that it keeps for bids."""
ENMITY = 2
"""Harm to the leader, or to a traitor, counts this many times as much as harm to another rival."""


class SteadyBot:
    def __init__(self, chance: Chance) -> None:
        self._chance, self._memory = chance, Memory()
        self._plan: list[Action] = []
        self._planned_after: Sequence[Event] = ()

    def interject(self, observation: CorporationObservation) -> Action | None:
        return next_deal(observation, self._memory)

    def choose(self, observation: CorporationObservation) -> Action:
        choices = observation.choices()
        if (planned := self.follow_plan(observation.events)) and planned in choices:
            return planned
        self._plan = []
        if deal := self.interject(observation):
            return deal
        if len(choices) == 1:
            return choices[0]
        valuation = Valuation(observation, self._chance)
        if observation.view.conquest:
            return valuation.bid(observation.view.conquest.target)
        if plan := valuation.investments():
            self._plan, self._planned_after = plan[:0:-1], observation.events
            return plan[0]
        return valuation.best_plot() or valuation.best_attack(self._memory) or END_TURN

    def follow_plan(self, events: Sequence[Event]) -> Action | None:
        """Planning afresh would do as well, and a table's bot does so. This only saves the lab time."""
        earlier, self._planned_after = self._planned_after, events
        if self._plan and len(events) == len(earlier) + 1 and goes_on_from(events, earlier):
            return self._plan.pop() if type(events[-1]) is Spent else None
        self._plan = []
        return None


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
        self._own_cells = [cell for cell, tile in view.tiles.items() if tile.owner == seat]
        self.plots: list[str] = []
        self.land_price, self.land_return, self.is_limited = 0.0, 0.0, False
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
        if land := [self.rate(tiles[cell]) for cell in self.plots]:
            costs = sorted([each.land_cost for each in land])
            self.land_price = (
                sum(costs[-plots_left:]) if self.is_limited else sum(costs) / len(costs) * unowned
            )
            self.land_return = sum([each.worth for each in land]) / sum(costs)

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

    def bid(self, target: str) -> Bid:
        stake, most = 2 * self.rate(self.view.tiles[target]).worth, len(self._observation.legal_actions) - 1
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
        plan = self._in_order(self._budget(BuildLimits(builds, builds, has_events)))
        if plan and plan[0] not in legal:
            is_civil = {each.improvement in self.prices.civil for each in legal if type(each) is Improve}
            plan = self._in_order(self._budget(BuildLimits(False in is_civil, True in is_civil, has_events)))
            return [action for action in plan if action in legal][:1]
        return plan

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
            if tile.happiness > lowest and (weight := weights[tile.owner])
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
        for attack in attacks:
            target = view.tiles[attack.target]
            if enmity[owner := target.owner or 0]:
                odds = conquest.odds(
                    view.tiles[attack.source].happiness + bids[self.seat] - bids[owner], prices
                )
                gain = self.rate(target).worth * odds * enmity[owner]
                # It leaves an alliance only in order to attack, so that comes first.
                if gain > 0 and (score := (owner in memory.just_left, gain)) > most:
                    best, most = attack, score
        return best
