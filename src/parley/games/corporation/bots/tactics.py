"""How the search bot looks ahead: a few rounds of planned turns, then a valuation of each corporation."""

from collections.abc import Sequence
from math import exp

from parley.engine.parts import discard_event
from parley.games.corporation.bots.plans import Planner, rates_now
from parley.games.corporation.bots.steady import answer_to_deals
from parley.games.corporation.rules import conquest, flow, ventures
from parley.games.corporation.rules.actions import END_TURN, Buy, CorporationAction, Improve, Stage
from parley.games.corporation.rules.index import BUYS
from parley.games.corporation.rules.state import Market
from parley.games.corporation.views import market_seen
from parley.kit import Chance, Tactics

TURNS_AHEAD = 4
LONG_PLAN = 6
"""With this many purchases still to make, cash is so plentiful that the next one hardly matters."""
RUNAWAY = 4
"""A corporation worth this many times its best rival needs only its plan."""
PLOTS_TRIED = 4
SHARPNESS = 2
"""How steeply a lead in worth turns into a likely win."""


class CorporationTactics(Tactics[Market, CorporationAction]):
    iterations = 256
    grow_after = 48
    exploration = 0.2
    first_candidate_bonus = 0.03

    def imagine(self, chance: Chance) -> Market:
        """The rival's sealed bid is left to the playout."""
        return market_seen(self.observation)

    def candidates(self, state: Market, seat: int) -> Sequence[CorporationAction]:
        if answer := answer_to_deals(self.observation):  # nobody else asks the active seat for one
            return [answer]
        planner = Planner(state)
        if _runs_away(state, seat):
            return [planner.bid(seat)] if state.conquest else planner.turn()[:1]
        if state.conquest:
            most = conquest.highest_bid(state.cash[seat], state.prices)
            spread = [state.catalog.bids[most * quarters // 4] for quarters in (4, 0, 2, 3, 1)]
            return list(dict.fromkeys([planner.bid(seat), *spread]))
        plan = planner.turn()
        if len(plan) >= LONG_PLAN:
            return plan[:1]
        # To begin with a later step of the plan is to skip the earlier ones.
        openers = [
            next((each for each in plan if type(each) is kind), plan[0]) for kind in (Improve, Stage, Buy)
        ]
        attacks = [move for _, _, move in planner.raids()]
        return list(
            dict.fromkeys([plan[0], *openers, *_projects(planner), *_plots(planner), *attacks, END_TURN])
        )

    def playout_action(self, state: Market, seat: int, chance: Chance) -> CorporationAction:
        if not state.conquest:
            return Planner(state).turn()[0]
        if seat != self.observation.seat and chance.roll(4) == 1:  # a rival's bid is only a guess
            return chance.pick(flow.legal_actions(state, seat))
        return Planner(state).bid(seat)

    def is_far_enough(self, state: Market) -> bool:
        now: int = self.observation.view.turn
        return state.turn >= now + max(TURNS_AHEAD, state.seats + 1)

    def play_out(self, state: Market, dice: Chance, whim: Chance) -> Sequence[float]:
        while not (state.over or self.is_far_enough(state)):
            if state.conquest:
                seat = flow.to_act(state)[0]
                flow.apply(state, seat, self.playout_action(state, seat, whim), dice, discard_event)
                continue
            for action in Planner(state).turn():
                if action is END_TURN and not state.attacked:
                    dice.roll(1), dice.roll(1)  # a conquest's dice, so that rival playouts stay in step
                flow.apply(state, state.active, action, dice, discard_event)
        return self.payoffs(state)

    def payoffs(self, state: Market) -> Sequence[float]:
        if result := self.game.result(state):
            return [
                (won + lead) / 2 for won, lead in zip(result.shares(), _leads(result.scores), strict=True)
            ]
        return _leads(fortunes(state))


def _runs_away(market: Market, seat: int) -> bool:
    worths = fortunes(market)
    return worths.pop(seat) > RUNAWAY * max(worths)


def _projects(planner: Planner) -> list[CorporationAction]:
    """The first move of the best that can be paid for: on an own tile, and against a rival's."""
    market, catalog = planner.market, planner.catalog
    if ventures.is_closed(market, "events"):
        return []
    best: dict[bool, CorporationAction] = {}
    for _, cell, project in planner.rungs():
        if project.cost <= market.cash[market.active]:
            best[market.tiles[cell].owner == market.active] = (
                catalog.improves[cell][project.improvements[0]]
                if project.improvements
                else catalog.stages[cell][project.events[0]]
            )
    return list(best.values())


def _plots(planner: Planner) -> list[Buy]:
    """The best of each industry first, since they differ most."""
    market = planner.market
    if market.step == "conquer":
        return []
    costs, cash = market.catalog.land_costs, market.cash[market.active]
    cells = [cell for cell in sorted(ventures.for_sale(market)) if costs[market.tiles[cell].industry] <= cash]
    cells.sort(key=planner.worth, reverse=True)
    one_of_each = {market.tiles[cell].industry: cell for cell in reversed(cells)}
    ranked = list(dict.fromkeys([*reversed(one_of_each.values()), *cells]))
    return [BUYS[cell] for cell in ranked[: PLOTS_TRIED * (1 if market.estates[market.active].cells else 3)]]


def fortunes(market: Market) -> list[float]:
    """Each seat's worth in today's dollars, as a turn begins."""
    rates, seats = rates_now(market), market.seats
    worths = []
    for seat, estate in enumerate(market.estates):
        wait = (seat - market.active) % seats
        worth = estate.points * rates.point + estate.earnings * rates.earnings
        if market.turn + wait <= market.layout.options.rounds * seats:
            cash = market.cash[seat] + (estate.earnings / market.prices.meter if wait else 0)
            worth += cash
        worths.append(worth)
    return worths


def _leads(worths: Sequence[float]) -> list[float]:
    usual = sum(map(abs, worths)) / len(worths) or 1
    weights = [exp(SHARPNESS * worth / usual) for worth in worths]
    return [weight / sum(weights) for weight in weights]
