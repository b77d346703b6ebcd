"""What a seat may do, and why it may not."""

from parley.games.pride.actions import ENDURE, ROLL, Play, PrideAction, Target
from parley.games.pride.state import Race

_TASKS = {"roll": "roll the die", "target": "choose one of your sisters", "shield": "play a shield or endure"}


def legal_actions(race: Race, seat: int) -> list[PrideAction]:
    decides = seat == race.decider
    if race.awaited == "roll":
        return [*([ROLL] if decides else []), *map(Play, race.held(seat, "forward"))]
    if race.awaited == "target" and decides:
        return [Target(sister) for sister in range(len(race.positions)) if sister != seat]
    if race.awaited == "shield" and decides:
        return [*map(Play, race.held(seat, "shield")), ENDURE]
    return []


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
