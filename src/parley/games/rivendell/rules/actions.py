from parley.kit import Action


class Move(Action, frozen=True):
    """A step, a pursuit or a flight."""

    piece: str
    to: str


class Fangirl(Action, frozen=True):
    piece: str
    to: str


class Discard(Action, frozen=True):
    card: str


class Convert(Action, frozen=True):
    piece: str


class Pass(Action, frozen=True):
    pass


class CallCouncil(Action, frozen=True):
    """The host or the table's clock takes this action, and the Council meets before the next round."""


RivendellAction = Move | Fangirl | Discard | Convert | Pass

PASS = Pass()
