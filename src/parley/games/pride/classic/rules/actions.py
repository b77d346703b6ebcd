from parley.games.pride.shared.actions import Roll
from parley.kit import Action


class Target(Action, frozen=True):
    seat: int


class Play(Action, frozen=True):
    card: str


class Endure(Action, frozen=True):
    pass


PrideAction = Roll | Target | Play | Endure

ENDURE = Endure()
