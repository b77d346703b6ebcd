"""What a seat may do, and why it may not."""

from collections.abc import Sequence
from functools import cache

from parley.games.pride.classic.rules.actions import ENDURE, Play, PrideAction, Target
from parley.games.pride.classic.rules.state import Race
from parley.games.pride.shared.actions import ROLL

_TASKS = {"roll": "roll the die", "target": "choose one of your sisters", "shield": "play a shield or endure"}


@cache
def _targets(seats: int, drawer: int) -> tuple[Target, ...]:
    return tuple(Target(sister) for sister in range(seats) if sister != drawer)


def legal_actions(race: Race, seat: int) -> Sequence[PrideAction]:
    if race.awaited == "roll":
        if seat not in race.forward_holders:
            return (ROLL,) if seat == race.active else ()
        return race.hand(seat).on_turn if seat == race.active else race.hand(seat).forward
    if race.awaited == "target" and seat == race.active:
        return _targets(len(race.positions), seat)
    if race.awaited == "shield" and seat == race.decider:
        return *race.hand(seat).shields, ENDURE
    return ()


def objection(race: Race, seat: int, action: PrideAction) -> str | None:
    if action in legal_actions(race, seat):
        return None
    if isinstance(action, Play):
        if action.card not in race.hands[seat]:
            return "You do not hold that card."
        if race.layout.cards[action.card].effect == "shield":
            return "A shield waits until a penalty is about to hit you."
        return "A forward card can be played only while the game waits for a roll."
    return f"You must {_TASKS[race.awaited]}." if seat == race.decider else "It is not your turn."
