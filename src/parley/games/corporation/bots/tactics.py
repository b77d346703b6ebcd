"""How the search bot looks ahead: a few rounds of planned turns, then a valuation of each corporation."""

from collections.abc import Sequence
from functools import cached_property
from math import exp

from parley.engine.parts import discard_event
from parley.games.corporation.bots.diplomacy import next_deal
from parley.games.corporation.bots.memory import Memory
from parley.games.corporation.bots.plans import Planner, rates_now
from parley.games.corporation.rules import conquest, flow, legality, purchases
from parley.games.corporation.rules.actions import END_TURN, Buy, CorporationAction, Improve, Stage
from parley.games.corporation.rules.catalog import BUYS
from parley.games.corporation.rules.state import Market
from parley.games.corporation.views import state_from
from parley.kit import Chance, Tactics

TURNS_AHEAD = 4
LONG_PLAN = 6
"""With this many purchases still to make, cash is so plentiful that the next one hardly matters."""
DECISIVE_LEAD = 4
"""A corporation worth this many times its best rival needs only its plan."""
PLOTS_TRIED = 4
LEAD_STEEPNESS = 2
"""How steeply a lead in worth turns into a likely win."""


class CorporationTactics(Tactics[Market, CorporationAction]):
    iterations = 256
    grow_after = 48
    exploration = 0.2
    first_candidate_bonus = 0.03

    def imagine(self, chance: Chance) -> Market:
        """The rival's sealed bid is left to the playout."""
        return state_from(self.observation)

    @cached_property
    def _deal(self) -> CorporationAction | None:
        """Deals are not searched. The active seat is never asked to interject, so it makes them here."""
        return next_deal(self.observation, Memory())

    def candidates(self, state: Market, seat: int) -> Sequence[CorporationAction]:
        if self._deal:
            return [self._deal]
        planner = Planner(state)
        if _has_decisive_lead(state, seat):
            return [planner.bid(seat)] if state.conquest else planner.turn()[:1]
        if state.conquest:
            most = conquest.highest_bid(state.cash[seat], state.prices)
            spread = [state.index.catalog.bids[most * quarters // 4] for quarters in (4, 0, 2, 3, 1)]
            return list(dict.fromkeys([planner.bid(seat), *spread]))
        plan = planner.turn()
        if len(plan) >= LONG_PLAN:
            return plan[:1]
        # To begin with a later step of the plan is to skip the earlier ones.
        openers = [
            next((each for each in plan if type(each) is kind), plan[0]) for kind in (Improve, Stage, Buy)
        ]
        attacks = [each.first_move for each in planner.attack_plans()]
        moves = [plan[0], *openers, *_first_investments(planner), *_plots(planner), *attacks]
        if state.index.estates[seat].cells:  # Without land, waiting could look best only by a fluke.
            moves.append(END_TURN)
        # A planned event may depend on the building before it, which made room on the meter.
        return [move for move in dict.fromkeys(moves) if not legality.objection(state, seat, move)]

    def playout_action(self, state: Market, seat: int, chance: Chance) -> CorporationAction:
        if not state.conquest:
            return Planner(state).turn()[0]
        if seat != self.observation.seat and chance.roll(4) == 1:  # A rival may bid otherwise.
            return chance.pick(legality.legal_actions(state, seat))
        return Planner(state).bid(seat)

    def is_far_enough(self, state: Market) -> bool:
        first_turn: int = self.observation.view.turn
        if state.layout.options.order_by_lot:
            # Within a round, the luck of the draw would outweigh the choice that is being tried.
            return (
                state.turn >= first_turn + max(TURNS_AHEAD - 1, state.seats)
                and state.active == state.order[0]
            )
        return state.turn >= first_turn + max(TURNS_AHEAD, state.seats + 1)

    def play_out(self, state: Market, dice: Chance, bot_chance: Chance) -> Sequence[float]:
        while not (state.over or self.is_far_enough(state)):
            if state.conquest:
                seat = flow.to_act(state)[0]
                flow.apply(state, seat, self.playout_action(state, seat, bot_chance), dice, discard_event)
                continue
            for action in Planner(state).turn():
                if action is END_TURN and not state.attacked:
                    # Spend a conquest's two dice, so that playouts with and without one meet the same luck.
                    dice.roll(1), dice.roll(1)
                flow.apply(state, state.active, action, dice, discard_event)
        return self.payoffs(state)

    def payoffs(self, state: Market) -> Sequence[float]:
        if result := self.game.result(state):
            return [
                (won + lead) / 2
                for won, lead in zip(result.shares(), _win_estimates(result.scores), strict=True)
            ]
        return _win_estimates(net_worths(state))


def _has_decisive_lead(market: Market, seat: int) -> bool:
    worths = net_worths(market)
    return worths.pop(seat) > DECISIVE_LEAD * max(worths)


def _first_investments(planner: Planner) -> list[CorporationAction]:
    """The first moves of the best affordable investments, one in an own tile and one against a rival's."""
    market, catalog = planner.market, planner.catalog
    if not market.is_open("events"):
        return []
    best: dict[bool, CorporationAction] = {}
    for _, cell, tile_plan in planner.investments():
        if tile_plan.cost <= market.cash[market.active]:
            best[market.tiles[cell].owner == market.active] = (
                catalog.improves[cell][tile_plan.improvements[0]]
                if tile_plan.improvements
                else catalog.stages[cell][tile_plan.events[0]]
            )
    return list(best.values())


def _plots(planner: Planner) -> list[Buy]:
    """The land worth trying. The best tile of each industry comes first, because industries differ most."""
    market = planner.market
    if market.step == "conquer":
        return []
    costs, cash = market.index.catalog.land_costs, market.cash[market.active]
    cells = [
        cell for cell in sorted(purchases.for_sale(market)) if costs[market.tiles[cell].industry] <= cash
    ]
    cells.sort(key=planner.worth, reverse=True)
    one_of_each = {market.tiles[cell].industry: cell for cell in reversed(cells)}
    ranked = list(dict.fromkeys([*reversed(one_of_each.values()), *cells]))
    is_first_tile = not market.index.estates[market.active].cells
    return [BUYS[cell] for cell in ranked[: PLOTS_TRIED * (3 if is_first_tile else 1)]]


def net_worths(market: Market) -> list[float]:
    """Each seat's worth in today's dollars, as a turn begins."""
    rates, seats = rates_now(market), market.seats
    worths = []
    for seat, estate in enumerate(market.index.estates):
        wait = market.turns_until(seat)
        worth = estate.points * rates.point + estate.earnings * rates.earnings
        if market.turn + wait <= market.layout.options.rounds * seats:
            cash = market.cash[seat] + (estate.earnings / market.prices.meter if wait else 0)
            worth += cash
        worths.append(worth)
    return worths


def _win_estimates(worths: Sequence[float]) -> list[float]:
    usual = sum(map(abs, worths)) / len(worths) or 1
    weights = [exp(LEAD_STEEPNESS * worth / usual) for worth in worths]
    return [weight / sum(weights) for weight in weights]
