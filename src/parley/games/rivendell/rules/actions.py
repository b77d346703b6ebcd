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
    """The host's, or the live table's clock's. The Council meets before the next round."""


RivendellAction = Move | Fangirl | Discard | Convert | Pass

PASS = Pass()
