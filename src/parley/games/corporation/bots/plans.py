"""Plans a whole turn at once, by what each dollar brings. The search bot's playouts follow it."""

from functools import lru_cache
from operator import attrgetter, itemgetter
from typing import NamedTuple

from parley.games.corporation.bots.tile_plans import (
    BUILD_ANYTHING,
    BUILD_NOTHING,
    BuildLimits,
    Rates,
    TilePlan,
    investments_in,
    most_points,
)
from parley.games.corporation.content.grid import TOUCHING
from parley.games.corporation.rules import conquest, purchases
from parley.games.corporation.rules.actions import END_TURN, Attack, Bid, Buy, CorporationAction
from parley.games.corporation.rules.catalog import ATTACKS_ON, BUYS, Catalog
from parley.games.corporation.rules.state import Market


class AttackPlan(NamedTuple):
    gain: float
    cost: int
    first_move: Attack | Buy
    """This is the attack itself, or the purchase of a tile to attack from."""


TARGETS_TRIED = 2
GROWTH_RATE = 0.9
"""How fast a fortune grows, as a part of what land pays each turn."""
INCOME_HORIZON = 7
"""The planner counts on at most this many turns of income."""
FINAL_POINT_WEIGHT = 0.6
"""A point's worth in the last round, as a part of what a point costs in buildings."""
LAND_WEIGHT = 0.9
"""Land counts for a little less than it pays, since more land is more to defend."""
RIVAL_LOSS_WEIGHT = 1.2
"""A rival's loss counts for a little more than it is, since a poorer rival bids less."""
STAGING_WASTE = 0.3
"""The part of its price that is wasted on a tile bought only to attack from."""
IDLE_CASH_COST = 1.3
"""The price of a dollar that lies idle for a round, in case of attack."""
MIN_RETURN = 0.6
"""What a dollar must bring now, or it is better kept for the next turn."""


@lru_cache(256)
def _rates(catalog: Catalog, incomes: int) -> Rates:
    prices = catalog.prices
    land = [(each.count * each.income, each.count * each.cost) for each in prices.industries.values()]
    pays = sum(income for income, _ in land) / sum(cost for _, cost in land)
    growth = 1 + GROWTH_RATE * min(max(pays, 0), 2)
    # At the very end, cash turns into points at about the price of building for them.
    buildings = [*prices.civil.values(), *prices.tiers]
    points = sum(each.points + each.happiness for each in buildings)
    point = sum(each.cost for each in buildings) / max(points, 1) * FINAL_POINT_WEIGHT
    return Rates(point / growth**incomes, sum(growth**-turn for turn in range(1, incomes + 1)) / prices.meter)


def rates_now(market: Market) -> Rates:
    rounds_left = market.layout.options.rounds - 1 - (market.turn - 1) // len(market.cash)
    return _rates(market.index.catalog, min(rounds_left, INCOME_HORIZON))


class Planner:
    """Reads only what is public. Make a new one for each turn."""

    def __init__(self, market: Market, limits: BuildLimits = BUILD_ANYTHING) -> None:
        self.market, self.catalog, self.prices = market, market.index.catalog, market.layout.prices
        self.limits = limits if market.step == "improve" else BUILD_NOTHING
        self.rates = rates_now(market)
        self.rivalry = 1 / (len(market.cash) - 1)
        """How much a rival's loss counts as a gain."""

    def worth(self, cell: str) -> float:
        appraisal = self.catalog.appraise(self.market.tiles[cell])
        return appraisal.points * self.rates.point + appraisal.earnings * self.rates.earnings

    def _land_return(self, cell: str) -> float:
        return LAND_WEIGHT * self.worth(cell) / self.catalog.land_costs[self.market.tiles[cell].industry]

    def turn(self) -> list[CorporationAction]:
        """The active seat's next moves, each legal after those before it. Ask again when they are made."""
        market = self.market
        cash = market.cash[market.active]
        worthwhile = [each for each in self.attack_plans() if each.gain > 0]
        attack_plan = max(worthwhile, key=attrgetter("gain"), default=None)
        if attack_plan and not market.index.estates[market.active].cells:
            return [attack_plan.first_move]  # Any other first tile would put this one out of reach.
        spare = cash - (attack_plan.cost if attack_plan else 0)
        spare -= self._reserve(spare)
        keeps_plot = attack_plan is not None and type(attack_plan.first_move) is Buy
        plan = self._purchases(spare, keeps_plot) if market.step != "conquer" and spare > 0 else []
        if attack_plan and attack_plan.first_move not in plan:
            plan.append(attack_plan.first_move)
        return plan or [END_TURN]

    def _unallied(self, cells: frozenset[str]) -> list[str]:
        """The cells that belong to no ally, in a fixed order."""
        market = self.market
        if not market.alliance_requests:
            return sorted(cells)
        allies = [seat for seat in range(market.seats) if market.are_allied(market.active, seat)]
        return sorted(cell for cell in cells if market.tiles[cell].owner not in allies)

    def attack_plans(self) -> list[AttackPlan]:
        """Plans attacks on the richest tiles that are in reach, or that one purchase would bring in reach."""
        market, tiles = self.market, self.market.tiles
        if not conquest.has_attempt_left(market):
            return []
        cash, estate = market.cash[market.active], market.index.estates[market.active]
        attack_plans: list[AttackPlan] = []

        def morale(attack: Attack) -> int:
            return tiles[attack.source].happiness

        def weigh(attack: Attack, outlay: int, move: Attack | Buy) -> None:
            rivals_cash = market.cash[tiles[attack.target].owner or 0]
            gain, points = self._best_bid(attack.target, morale(attack), cash - outlay, rivals_cash)
            attack_plans.append(
                AttackPlan(gain - outlay * STAGING_WASTE, outlay + points * self.prices.bid_price, move)
            )

        def land_cost(attack: Attack) -> int:
            return self.catalog.land_costs[tiles[attack.source].industry]

        for cell in self._richest(conquest.targets(market)):
            attack = max([each for each in ATTACKS_ON[cell] if each.source in estate.cells], key=morale)
            weigh(attack, 0, attack)
        if market.step != "conquer" and cash >= self.catalog.cheapest_land:
            plots = purchases.for_sale(market)
            near = frozenset().union(*[TOUCHING[plot] for plot in plots]) - market.index.unowned
            for cell in self._richest(near.difference(estate.cells, estate.border, market.sheltered_cells())):
                attack = min([each for each in ATTACKS_ON[cell] if each.source in plots], key=land_cost)
                if land_cost(attack) <= cash:
                    weigh(attack, land_cost(attack), BUYS[attack.source])
        return attack_plans

    def _richest(self, cells: frozenset[str]) -> list[str]:
        return sorted(self._unallied(cells), key=self.worth, reverse=True)[:TARGETS_TRIED]

    def _best_bid(
        self, cell: str, lead: int, cash: int, rivals_cash: int, price: float = 1
    ) -> tuple[float, int]:
        """Returns the expected gain and the best bid, for a side that is `lead` ahead before the bids."""
        prices = self.prices
        stake = self.worth(cell) * (1 + self.rivalry)
        price *= prices.bid_price
        if stake > prices.bid_price * prices.conquest_die:  # For such a stake, the rival bids all it can.
            lead -= conquest.highest_bid(rivals_cash, prices)
        best, best_bid = conquest.odds(lead, prices) * stake, 0
        for points in range(1, conquest.highest_bid(cash, prices) + 1):
            if (gain := conquest.odds(lead + points, prices) * stake - points * price) > best:
                best, best_bid = gain, points
        return best, best_bid

    def bid(self, seat: int) -> Bid:
        market, fight = self.market, self.market.conquest
        assert fight
        morale = market.tiles[fight.source].happiness
        lead, rival = (morale, fight.defender) if seat == fight.attacker else (1 - morale, fight.attacker)
        _, points = self._best_bid(fight.target, lead, market.cash[seat], market.cash[rival])
        return self.catalog.bids[points]

    def _reserve(self, cash: int) -> int:
        """The cash to keep for defending the best tile that a rival can reach."""
        market, options = self.market, self.market.layout.options
        own = market.index.estates[market.active].cells
        if market.turn == options.rounds * len(market.cash) or not options.conquests_per_turn:
            return 0
        exposed = sorted(cell for estate in market.index.estates for cell in own & estate.border)
        if not exposed or (options.shelter and len(own) == 1 and cash < self.catalog.cheapest_land):
            return 0
        _, points = self._best_bid(max(exposed, key=self.worth), 0, cash, cash, IDLE_CASH_COST)
        return points * self.prices.bid_price

    def _purchases(self, cash: int, keeps_plot: bool) -> list[CorporationAction]:
        """Takes the best returns among plans for tiles and new land, while the cash lasts.

        `keeps_plot` leaves room within the land limit for a tile to attack from.
        """
        market, catalog, tiles = self.market, self.catalog, self.market.tiles
        investments = self.investments() if market.step != "buy" else []
        plots_left = purchases.plots_left(market) - keeps_plot
        land = {cell: self._land_return(cell) for cell in sorted(purchases.for_sale(market)) if plots_left}
        owned = set(market.index.estates[market.active].cells)
        min_return = MIN_RETURN if self.rates.earnings else 0
        tile_plans: dict[str, TilePlan] = {}
        buys: list[Buy] = []
        while True:
            land = {
                cell: gain for cell, gain in land.items() if catalog.land_costs[tiles[cell].industry] <= cash
            }
            # When the limit and not the cash will end the buying, the richest tile is the best.
            is_limited = (plots_left - len(buys)) * catalog.cheapest_land < cash
            plot = max(land, key=self.worth if is_limited else land.__getitem__, default=None)
            if investments and (plot is None or investments[-1][0] > land[plot]):
                gain, cell, tile_plan = investments.pop()
                extra = tile_plan.cost - (tile_plans[cell].cost if cell in tile_plans else 0)
                if 0 < extra <= cash and gain > min_return:
                    tile_plans[cell], cash = tile_plan, cash - extra
            elif plot and land[plot] > 0:
                buys.append(BUYS[plot])
                cash -= catalog.land_costs[tiles[plot].industry]
                del land[plot]
                if not owned:
                    land.clear()
                owned.add(plot)
                if len(buys) == plots_left:
                    land.clear()
                    continue
                for cell in TOUCHING[plot]:
                    if cell in market.index.unowned and cell not in owned and cell not in land:
                        land[cell] = self._land_return(cell)
            else:
                break
        if not self.rates.earnings and market.step != "buy":
            for cell in sorted(market.index.estates[market.active].cells - tile_plans.keys()):
                if cash and (last := most_points(catalog, tiles[cell], self.limits, cash)):
                    tile_plans[cell], cash = last, cash - last.cost
        return [
            *[
                catalog.improves[cell][name]
                for cell, each in tile_plans.items()
                for name in each.improvements
            ],
            *[catalog.stages[cell][name] for cell, each in tile_plans.items() for name in each.events],
            *buys,
        ]

    def investments(self) -> list[tuple[float, str, TilePlan]]:
        """The investments in the seat's own tiles and against its rivals' tiles, with the best one last."""
        market, catalog, rates, tiles = self.market, self.catalog, self.rates, self.market.tiles
        own = market.index.estates[market.active].cells
        investments = [
            (gain, cell, tile_plan)
            for cell in own
            for gain, _, tile_plan in investments_in(catalog, tiles[cell], rates, self.limits)
        ]
        owned = frozenset().union(*[estate.cells for estate in market.index.estates])
        for cell in self._unallied(owned.difference(own, market.sheltered_cells())):
            for gain, _, tile_plan in investments_in(catalog, tiles[cell], rates, BUILD_NOTHING, -1):
                investments.append((gain * self.rivalry * RIVAL_LOSS_WEIGHT, cell, tile_plan))
        return sorted(investments, key=itemgetter(0, 1))
