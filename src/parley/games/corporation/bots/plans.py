"""Plans a whole turn at once, by what each dollar brings. The search bot's playouts follow it."""

from functools import lru_cache
from operator import itemgetter

from parley.games.corporation.bots.tile_plans import (
    EVENTS_ONLY,
    EVERYTHING,
    Means,
    Project,
    Rates,
    ladder,
    most_points,
)
from parley.games.corporation.content.grid import TOUCHING
from parley.games.corporation.rules import conquest, ventures
from parley.games.corporation.rules.actions import END_TURN, Attack, Bid, Buy, CorporationAction
from parley.games.corporation.rules.index import ATTACKS_ON, BUYS, Catalog
from parley.games.corporation.rules.state import Market

Raid = tuple[float, int, Attack | Buy]
"""What it should bring, what it takes, and its first move: the attack, or buying a tile to attack from."""

TARGETS = 2
GROWTH = 0.9
"""How fast a fortune grows, as a part of what land pays each turn."""
FORESIGHT = 7
"""Turns of income that it counts on."""
LAST_POINT = 0.6
"""A point's worth in the last round, as a part of what a point costs in buildings."""
LAND_APPEAL = 0.9
"""Land counts for a little less than it pays, since more land is more to defend."""
SPITE = 1.2
"""A rival's loss counts for a little more than it is, since a poorer rival bids less."""
DETOUR = 0.3
"""The part of its price that is wasted on a tile bought only to attack from."""
CAUTION = 1.3
"""The price of a dollar that lies idle for a round, in case of attack."""
LEAST_RETURN = 0.6
"""What a dollar must bring now, or it is better kept for the next turn."""


@lru_cache(256)
def _rates(catalog: Catalog, incomes: int) -> Rates:
    prices = catalog.prices
    land = [(each.count * each.income, each.count * each.cost) for each in prices.industries.values()]
    pays = sum(income for income, _ in land) / sum(cost for _, cost in land)
    growth = 1 + GROWTH * min(max(pays, 0), 2)
    # At the very end, cash turns into points at about the price of building for them.
    buildings = [*prices.civil.values(), *prices.tiers]
    points = sum(each.points + each.happiness for each in buildings)
    point = sum(each.cost for each in buildings) / max(points, 1) * LAST_POINT
    return Rates(point / growth**incomes, sum(growth**-turn for turn in range(1, incomes + 1)) / prices.meter)


def rates_now(market: Market) -> Rates:
    rounds_left = market.layout.options.rounds - 1 - (market.turn - 1) // len(market.cash)
    return _rates(market.catalog, min(rounds_left, FORESIGHT))


class Planner:
    """Reads only what is public, and holds good for one turn."""

    def __init__(self, market: Market, means: Means = EVERYTHING) -> None:
        self.market, self.catalog, self.prices = market, market.catalog, market.layout.prices
        self.means = means if market.step == "improve" else EVENTS_ONLY
        self.rates = rates_now(market)
        self.rivalry = 1 / (len(market.cash) - 1)
        """How much a rival's loss counts as a gain."""

    def worth(self, cell: str) -> float:
        appraisal = self.catalog.appraise(self.market.tiles[cell])
        return appraisal.points * self.rates.point + appraisal.earnings * self.rates.earnings

    def _land_return(self, cell: str) -> float:
        return LAND_APPEAL * self.worth(cell) / self.catalog.land_costs[self.market.tiles[cell].industry]

    def turn(self) -> list[CorporationAction]:
        """The active seat's next moves, each legal after those before it. Ask again when they are made."""
        market = self.market
        cash = market.cash[market.active]
        raid = max([raid for raid in self.raids() if raid[0] > 0], key=itemgetter(0), default=None)
        if raid and not market.estates[market.active].cells:
            return [raid[2]]  # any other first tile would put this one out of reach
        spare = cash - (raid[1] if raid else 0)
        spare -= self._reserve(spare)
        plan = self._purchases(spare) if market.step != "conquer" and spare > 0 else []
        if raid and raid[2] not in plan:
            plan.append(raid[2])
        return plan or [END_TURN]

    def _unallied(self, cells: frozenset[str]) -> list[str]:
        """Those that are not an ally's, in a fixed order."""
        market = self.market
        if not market.goodwill:
            return sorted(cells)
        allies = [seat for seat in range(market.seats) if market.are_allied(market.active, seat)]
        return sorted(cell for cell in cells if market.tiles[cell].owner not in allies)

    def raids(self) -> list[Raid]:
        """On the richest tiles in reach, and on the richest that one purchase would bring in reach."""
        market, tiles = self.market, self.market.tiles
        if not ventures.has_conquest_left(market):
            return []
        cash, estate = market.cash[market.active], market.estates[market.active]
        raids: list[Raid] = []

        def morale(attack: Attack) -> int:
            return tiles[attack.source].happiness

        def weigh(attack: Attack, outlay: int, move: Attack | Buy) -> None:
            theirs = market.cash[tiles[attack.target].owner or 0]
            gain, points = self._contest(attack.target, morale(attack), cash - outlay, theirs)
            raids.append((gain - outlay * DETOUR, outlay + points * self.prices.bid_price, move))

        def land_cost(attack: Attack) -> int:
            return self.catalog.land_costs[tiles[attack.source].industry]

        for cell in self._richest(ventures.targets(market)):
            attack = max([each for each in ATTACKS_ON[cell] if each.source in estate.cells], key=morale)
            weigh(attack, 0, attack)
        if market.step != "conquer" and cash >= self.catalog.cheapest_land:
            plots = ventures.for_sale(market)
            near = frozenset().union(*[TOUCHING[plot] for plot in plots]) - market.free
            for cell in self._richest(
                near.difference(estate.cells, estate.border, ventures.sheltered(market))
            ):
                attack = min([each for each in ATTACKS_ON[cell] if each.source in plots], key=land_cost)
                if land_cost(attack) <= cash:
                    weigh(attack, land_cost(attack), BUYS[attack.source])
        return raids

    def _richest(self, cells: frozenset[str]) -> list[str]:
        return sorted(self._unallied(cells), key=self.worth, reverse=True)[:TARGETS]

    def _contest(self, cell: str, lead: int, cash: int, theirs: int, price: float = 1) -> tuple[float, int]:
        """For the side that is that far ahead: what fighting for the cell should bring, and the best bid."""
        prices = self.prices
        stake = self.worth(cell) * (1 + self.rivalry)
        price *= prices.bid_price
        if stake > prices.bid_price * prices.conquest_die:  # then every point of the rival's bid pays too
            lead -= conquest.highest_bid(theirs, prices)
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
        _, points = self._contest(fight.target, lead, market.cash[seat], market.cash[rival])
        return self.catalog.bids[points]

    def _reserve(self, cash: int) -> int:
        """What to keep for the defence of the best tile that a rival can reach."""
        market, options = self.market, self.market.layout.options
        own = market.estates[market.active].cells
        if market.turn == options.rounds * len(market.cash) or not options.conquests_per_turn:
            return 0
        exposed = sorted(cell for estate in market.estates for cell in own & estate.border)
        if not exposed or (options.shelter and len(own) == 1 and cash < self.catalog.cheapest_land):
            return 0
        _, points = self._contest(max(exposed, key=self.worth), 0, cash, cash, CAUTION)
        return points * self.prices.bid_price

    def _purchases(self, cash: int) -> list[CorporationAction]:
        """Takes the best returns among projects and land, while the cash lasts."""
        market, catalog, tiles = self.market, self.catalog, self.market.tiles
        rungs = self.rungs() if market.step != "buy" else []
        land = {cell: self._land_return(cell) for cell in sorted(ventures.for_sale(market))}
        owned = set(market.estates[market.active].cells)
        least_return = LEAST_RETURN if self.rates.earnings else 0
        projects: dict[str, Project] = {}
        buys: list[Buy] = []
        while True:
            land = {
                cell: gain for cell, gain in land.items() if catalog.land_costs[tiles[cell].industry] <= cash
            }
            plot = max(land, key=land.__getitem__, default=None)
            if rungs and (plot is None or rungs[-1][0] > land[plot]):
                gain, cell, project = rungs.pop()
                extra = project.cost - (projects[cell].cost if cell in projects else 0)
                if 0 < extra <= cash and gain > least_return:
                    projects[cell], cash = project, cash - extra
            elif plot and land[plot] > 0:
                buys.append(BUYS[plot])
                cash -= catalog.land_costs[tiles[plot].industry]
                del land[plot]
                if not owned:
                    land.clear()
                owned.add(plot)
                for cell in TOUCHING[plot]:
                    if cell in market.free and cell not in owned and cell not in land:
                        land[cell] = self._land_return(cell)
            else:
                break
        if not self.rates.earnings and market.step != "buy":
            for cell in sorted(market.estates[market.active].cells - projects.keys()):
                if cash and (last := most_points(catalog, tiles[cell], self.means, cash)):
                    projects[cell], cash = last, cash - last.cost
        return [
            *[catalog.improves[cell][name] for cell, each in projects.items() for name in each.improvements],
            *[catalog.stages[cell][name] for cell, each in projects.items() for name in each.events],
            *buys,
        ]

    def rungs(self) -> list[tuple[float, str, Project]]:
        """On own tiles and against rivals' tiles, best last."""
        market, catalog, rates, tiles = self.market, self.catalog, self.rates, self.market.tiles
        own = market.estates[market.active].cells
        rungs = [
            (gain, cell, project)
            for cell in own
            for gain, _, project in ladder(catalog, tiles[cell], rates, self.means)
        ]
        theirs = frozenset().union(*[estate.cells for estate in market.estates])
        for cell in self._unallied(theirs.difference(own, ventures.sheltered(market))):
            for gain, _, project in ladder(catalog, tiles[cell], rates, EVENTS_ONLY, -1):
                rungs.append((gain * self.rivalry * SPITE, cell, project))
        return sorted(rungs, key=itemgetter(0, 1))
