"""What a seat may do, and why it may not."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

from parley.engine.wording import listing
from parley.games.pride.season.rules.actions import DARE, DECLINE, Accept, Challenge, SeasonAction, Walk
from parley.games.pride.season.rules.state import Season
from parley.games.pride.shared.actions import ROLL

_TASKS = {
    "roll": "roll the dice",
    "walk": "choose how far to walk",
    "answer": "answer the card: dare or decline",
    "challenge": "challenge a sister who is not last on her own, or decline",
    "defend": "answer the challenge: dare or decline",
    "proposal": "accept a suitor who has proposed, or decline",
}


@cache
def walks(dice: tuple[int, ...]) -> tuple[Walk, ...]:
    """A sister may walk any one die, or any two together."""
    return tuple(Walk(steps) for steps in sorted({*dice, *map(sum, combinations(dice, 2))}))


def legal_actions(season: Season, seat: int) -> Sequence[SeasonAction]:
    if seat != season.decider:
        return ()
    match season.awaited:
        case "roll":
            return (ROLL,)
        case "walk":
            return walks(season.dice)
        case "answer" | "defend":
            return DARE, DECLINE
        case "challenge":
            return *map(Challenge, season.open_to_challenge(seat)), DECLINE
        case "proposal":
            return *(Accept(suitor.id) for suitor in season.proposals(seat)), DECLINE
    return ()


def objection(season: Season, seat: int, action: SeasonAction) -> str | None:
    if action in legal_actions(season, seat):
        return None
    if seat != season.decider or season.awaited == "nothing":
        return "It is not your turn."
    if isinstance(action, Walk) and season.awaited == "walk":
        allowed = listing((str(walk.steps) for walk in walks(season.dice)), "or")
        return f"steps allows {allowed} with these dice."
    return f"You must {_TASKS[season.awaited]}."
