"""A bot that makes the move after which its seat stands best, with the other side to play.

Judging a position on the rival's turn is what keeps a 'Sue out of reach of a charge, and out of a zone whose
card an Agent could step up and take.
"""

from collections.abc import Sequence
from typing import cast

from parley.games.rivendell.bots.agents import AgentGains
from parley.games.rivendell.bots.estimates import Estimates, estimates_for
from parley.games.rivendell.bots.gains import NOISE, Gains
from parley.games.rivendell.bots.sues import SueGains
from parley.games.rivendell.content.board import Layout
from parley.games.rivendell.content.cast import is_sue_seat
from parley.games.rivendell.rules.actions import RivendellAction
from parley.games.rivendell.rules.position import Position
from parley.games.rivendell.views import View, state_from
from parley.kit import Action, Chance, Observation


def gains_for(
    estimates: Estimates, layout: Layout, position: Position, chance: Chance, hurried: bool
) -> Gains:
    """Returns the judge of moves for the seat on turn."""
    side = SueGains if is_sue_seat(position.active) else AgentGains
    return side(estimates, layout, position, position.active, chance, hurried)


def quick_choice(
    estimates: Estimates,
    layout: Layout,
    position: Position,
    actions: Sequence[RivendellAction],
    chance: Chance,
) -> RivendellAction:
    gains = gains_for(estimates, layout, position, chance, hurried=True).of(actions)
    good_enough = max(gains) - NOISE / 10 * chance.roll(10)
    return chance.pick([actions[place] for place, gain in enumerate(gains) if gain >= good_enough])


class SteadyBot:
    def __init__(self, chance: Chance) -> None:
        self._chance = chance
        self._known: tuple[Layout, Estimates] | None = None
        """Finding a layout's tables takes as long as choosing a move, so the last are kept."""

    def choose(self, observation: Observation[View, Layout]) -> Action:
        choices, layout = cast("Sequence[RivendellAction]", observation.choices()), observation.layout
        if self._known is None or self._known[0] is not layout:
            self._known = layout, estimates_for(state_from(observation))
        return quick_choice(self._known[1], layout, observation.view, choices, self._chance)
