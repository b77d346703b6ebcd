from parley.games.pride.shared.actions import Roll
from parley.kit import Action


class Walk(Action, frozen=True):
    steps: int


class Dare(Action, frozen=True):
    """Risks a card's test, or stands up to a challenge."""


class Decline(Action, frozen=True):
    """Takes a card's sure way out, gives way to a challenge, makes none, or turns the suitors down."""


class Challenge(Action, frozen=True):
    seat: int

    final = True


class Accept(Action, frozen=True):
    suitor: str


SeasonAction = Roll | Walk | Dare | Decline | Challenge | Accept

DARE, DECLINE = Dare(), Decline()
