"""The one action that both editions have."""

from parley.kit import Action


class Roll(Action, frozen=True):
    pass


ROLL = Roll()
