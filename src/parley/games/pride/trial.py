"""Tries out changed numbers, since some boards and decks make a race that nobody finishes."""

from parley.engine.chance import RandomChance
from parley.engine.errors import ParleyError
from parley.engine.parts import unheard
from parley.games.pride import legality, rules
from parley.games.pride.actions import Target
from parley.games.pride.content import Layout
from parley.games.pride.state import Race

RACES = 10
MOST_MOVES = 2000
"""In an average race. As written, one takes about 60."""


def require_an_end(layout: Layout, seats: int, option: str) -> None:
    """The dice are seeded, so the same numbers always get the same answer."""
    chance, moves = RandomChance(0), 0
    for _ in range(RACES):
        race = Race.at_start(layout, seats, 0)
        while race.winner is None:
            if (moves := moves + 1) > RACES * MOST_MOVES:
                raise ParleyError(
                    f"The option {option} allows races of up to about {MOST_MOVES} moves, and these last "
                    "longer or never end. Try fewer spaces, fewer Jolly Ranchers or milder cards."
                )
            seat = race.decider
            if race.awaited == "target":
                leader = max(race.from_drawer_on()[1:], key=race.positions.__getitem__)
                rules.apply(race, seat, Target(leader), chance, unheard)
            else:
                rules.apply(race, seat, chance.pick(legality.legal_actions(race, seat)), chance, unheard)
