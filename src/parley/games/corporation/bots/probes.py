"""Bots with one fixed habit, for the lab to measure the habit against a bot without it."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from parley.engine.parts import Bot
from parley.games.corporation.bots.memory import is_opening_its_turn
from parley.games.corporation.bots.plans import Planner
from parley.games.corporation.bots.steady import SteadyBot
from parley.games.corporation.bots.tile_plans import BUILD_ANYTHING, BuildLimits
from parley.games.corporation.rules import trades
from parley.games.corporation.rules.actions import Attack, Buy, Improve, Offer
from parley.games.corporation.rules.events import TurnBegan
from parley.games.corporation.views import CorporationObservation, state_from
from parley.kit import Action, Chance


class Collector(SteadyBot):
    """Buys its favourite industry whenever it would buy land and can."""

    def __init__(self, industry: str, chance: Chance) -> None:
        super().__init__(chance)
        self._industry = industry

    def choose(self, observation: CorporationObservation) -> Action:
        choice, tiles = super().choose(observation), observation.view.tiles
        if not isinstance(choice, Buy):
            return choice
        plots = (each for each in observation.legal_actions if isinstance(each, Buy))
        return next((plot for plot in plots if tiles[plot.tile].industry == self._industry), choice)


class Builder(SteadyBot):
    """Builds one kind of improvement wherever it can, before anything else."""

    def __init__(self, kind: str, chance: Chance) -> None:
        super().__init__(chance)
        self._kind = kind

    def choose(self, observation: CorporationObservation) -> Action:
        civil = observation.layout.prices.civil
        for action in observation.legal_actions:
            if isinstance(action, Improve) and (action.improvement in civil) == (self._kind == "civil"):
                return action
        return super().choose(observation)


class Pacifist(SteadyBot):
    """Never attacks, but defends as usual."""

    def choose(self, observation: CorporationObservation) -> Action:
        peaceful = [action for action in observation.legal_actions if not isinstance(action, Attack)]
        return super().choose(structs.replace(observation, legal_actions=peaceful))


class Loner(SteadyBot):
    """Never makes or answers a deal."""

    def interject(self, observation: CorporationObservation) -> Action | None:
        return None


class Swindler(Loner):
    """Opens each turn with one offer that is worth more to itself than to the other side."""

    def interject(self, observation: CorporationObservation) -> Action | None:
        seat = observation.seat
        if not (is_opening_its_turn(observation) and isinstance(observation.events[-1], TurnBegan)):
            return None
        market = state_from(observation)
        other = self._chance.pick([each for each in range(market.seats) if each != seat])
        note = market.prices.smallest_note

        def price(cell: str, percent: int = 100) -> int:
            return (
                market.index.catalog.appraise(market.tiles[cell]).book_value * percent // 100 // note * note
            )

        ours, theirs = (
            sorted(trades.tradable(market, *pair), key=price) for pair in ((seat, other), (other, seat))
        )
        offers = [
            Offer(other, (), 0, (), note * self._chance.roll(10)),
            *(
                Offer(other, (), price(cell, percent), (cell,), 0)
                for cell in theirs
                for percent in (25, 50, 75)
            ),
            *(Offer(other, (cell,), 0, (), price(cell, percent)) for cell in ours for percent in (500, 1000)),
            *(
                Offer(other, (ours[0],), 0, (cell,), 0)
                for cell in theirs
                if ours and price(cell) > price(ours[0])
            ),
        ]
        allowed = [offer for offer in offers if not trades.objection(market, seat, offer)]
        return self._chance.pick(allowed) if allowed else None


class PlannerBot:
    """Follows the search bot's planner without looking ahead. It builds whatever pays, within its limits."""

    def __init__(self, limits: BuildLimits, chance: Chance) -> None:
        self._means = limits

    def choose(self, observation: CorporationObservation) -> Action:
        observation.choices()
        planner = Planner(state_from(observation), self._means)
        return planner.bid(observation.seat) if observation.view.conquest else planner.turn()[0]


PROBES: dict[str, Callable[[Chance], Bot]] = {
    **{f"{name}_first": partial(Collector, name) for name in ("grain", "metal", "rubber", "oil", "gems")},
    **{f"always_{kind}": partial(Builder, kind) for kind in ("industrial", "civil")},
    "pacifist": Pacifist,
    "loner": Loner,
    "swindler": Swindler,
    "planner": partial(PlannerBot, BUILD_ANYTHING),
    "planner_no_industrial": partial(PlannerBot, BuildLimits(industrial=False)),
    "planner_no_civil": partial(PlannerBot, BuildLimits(civil=False)),
}
