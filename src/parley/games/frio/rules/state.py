"""The whole position of a match, secrets included."""

from dataclasses import dataclass, field, replace

from msgspec import Struct

from parley.games.frio.content import REGIONS, FrioOptions

INLAND_NEIGHBOUR = {0: 2, 1: 2, 4: 3, 5: 3}
SEATS = range(len(REGIONS))
COAST = tuple(INLAND_NEIGHBOUR)


class Report(Struct, frozen=True):
    """What everyone learns of a turn."""

    turn: int
    defense: int
    road: bool
    target: int
    parties: int
    repelled: bool


class Account(Struct, frozen=True):
    """What one region alone knows of a turn."""

    defense: int
    road: int
    traded: int
    plundered: int
    points: int


class Promise(Struct, frozen=True):
    defense: int
    road: int


Pledges = tuple[Promise | None, ...]
"""For each seat, what it has pledged in one turn."""

NO_PLEDGES: Pledges = (None,) * len(REGIONS)


@dataclass(slots=True)
class Island:
    options: FrioOptions
    points: list[int]
    unsealed: list[int]
    """The seats that have yet to decide this turn."""
    sealed: dict[int, tuple[int, int]] = field(default_factory=dict)
    """For each seat that has decided, the points that it spends on defense and on the road."""
    road: bool = False
    fund: int = 0
    """The points paid so far toward a road that does not stand yet."""
    reports: tuple[Report, ...] = ()
    accounts: tuple[tuple[Account, ...], ...] = ()
    """It is indexed by turn, and then by seat."""
    pledges: Pledges = NO_PLEDGES
    past_pledges: tuple[Pledges, ...] = ()
    """There is one for each finished turn, if the game has pledges."""
    over: bool = False

    @classmethod
    def at_start(cls, options: FrioOptions) -> "Island":
        return cls(options, [options.start] * len(REGIONS), list(SEATS))

    def clone(self) -> "Island":
        return replace(
            self, points=self.points.copy(), unsealed=self.unsealed.copy(), sealed=self.sealed.copy()
        )

    def plunder(self, seat: int, wanted: int) -> int:
        """Takes what the region can pay, and returns the rest."""
        paid = min(wanted, self.points[seat])
        self.points[seat] -= paid
        return wanted - paid
