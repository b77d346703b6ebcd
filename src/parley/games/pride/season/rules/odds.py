"""When a die succeeds, and how often."""

from functools import cache


def passes(roll: int, level: int, target: int, faces: int) -> bool:
    """The highest face always does, and a 1 never."""
    return roll == faces or (roll > 1 and roll + level >= target)


def outdoes(challenger: int, defender: int) -> bool:
    """A tie goes to the challenger, for her nerve."""
    return challenger >= defender


@cache
def dare_odds(level: int, target: int, faces: int) -> float:
    return sum(passes(roll, level, target, faces) for roll in range(1, faces + 1)) / faces


@cache
def challenge_odds(challenger: int, defender: int, faces: int) -> float:
    """The challenger's, from the two sisters' levels."""
    rolls = range(1, faces + 1)
    return sum(outdoes(challenger + hers, defender + theirs) for hers in rolls for theirs in rolls) / faces**2
