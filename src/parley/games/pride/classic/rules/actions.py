from parley.kit import Action


class Roll(Action, frozen=True):
    pass


class Target(Action, frozen=True):
    seat: int


class Play(Action, frozen=True):
    card: str


class Endure(Action, frozen=True):
    pass


PrideAction = Roll | Target | Play | Endure

ROLL, ENDURE = Roll(), Endure()
