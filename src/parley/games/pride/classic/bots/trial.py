"""Tries out changed numbers and content, since some boards and decks make a race that nobody finishes."""

from collections.abc import Callable

from parley.engine.chance import RandomChance
from parley.engine.errors import ParleyError
from parley.engine.parts import discard_event
from parley.games.pride.classic import views
from parley.games.pride.classic.bots.steady import SteadyBot
from parley.games.pride.classic.rules import flow, legality
from parley.games.pride.classic.rules.actions import PrideAction, Target
from parley.games.pride.classic.rules.layout import Layout
from parley.games.pride.classic.rules.state import Race
from parley.kit import Chance, Observation

TRIAL_RACES = 10
MAX_MEAN_MOVES = 2000
"""An average race may take this many moves. As written, one takes about 60."""

Strategy = Callable[[Race, Chance], PrideAction]


def _careless_action(race: Race, chance: Chance) -> PrideAction:
    if race.awaited == "target":
        return Target(max(race.seats_from_active()[1:], key=race.positions.__getitem__))
    return chance.pick(legality.legal_actions(race, race.decider))


def _steady_action(race: Race, chance: Chance) -> PrideAction:
    """The bot saves its cards, and so can be stuck where a careless player gets through."""
    legal = legality.legal_actions(race, race.decider)
    if len(legal) == 1:
        return legal[0]
    action = SteadyBot(chance).choose(Observation(race.decider, views.view(race), race.layout, legal))
    assert isinstance(action, PrideAction)
    return action


def require_races_to_end(layout: Layout, seats: int, is_custom: bool) -> None:
    for strategy in (_careless_action, _steady_action) if is_custom else (_careless_action,):
        if not _races_end(layout, seats, strategy):
            advice = "Try fewer spaces, fewer Jolly Ranchers or milder cards."
            raise ParleyError(
                f"The option {'content' if is_custom else 'numbers'} allows races of up to about "
                f"{MAX_MEAN_MOVES} moves, and these last longer or never end. {advice}",
                on_screen=f"Such a race would last over {MAX_MEAN_MOVES} moves, or never end. {advice}",
            )


def _races_end(layout: Layout, seats: int, strategy: Strategy) -> bool:
    """The dice are seeded, so the same numbers always get the same answer."""
    chance, moves = RandomChance(0), 0
    for _ in range(TRIAL_RACES):
        race = Race.at_start(layout, seats, 0)
        while race.winner is None:
            if (moves := moves + 1) > TRIAL_RACES * MAX_MEAN_MOVES:
                return False
            flow.apply(race, race.decider, strategy(race, chance), chance, discard_event)
    return True
