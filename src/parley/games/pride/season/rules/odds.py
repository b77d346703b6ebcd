"""When a die succeeds, and how often."""

from functools import cache


def passes_test(roll: int, level: int, target: int, faces: int) -> bool:
    """The highest face always passes, and a 1 never does."""
    return roll == faces or (roll > 1 and roll + level >= target)


def challenger_wins(challenger: int, defender: int) -> bool:
    """A tie goes to the challenger, for her nerve."""
    return challenger >= defender


@cache
def dare_odds(level: int, target: int, faces: int) -> float:
    return sum(passes_test(roll, level, target, faces) for roll in range(1, faces + 1)) / faces


@cache
def challenge_odds(challenger: int, defender: int, faces: int) -> float:
    """Returns the challenger's chance of winning, given the two sisters' levels."""
    rolls = range(1, faces + 1)
    return (
        sum(challenger_wins(challenger + hers, defender + theirs) for hers in rolls for theirs in rolls)
        / faces**2
    )
