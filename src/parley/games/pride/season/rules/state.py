"""The whole position of a Season. Nothing in it is secret."""

from dataclasses import dataclass
from typing import Literal, cast, final

from msgspec import Struct

from parley.games.pride.season.content.layout import Quality, SeasonLayout
from parley.games.pride.season.content.pieces import ACCOMPLISHMENTS, Accomplishment, SeasonSpace, Suitor

Task = Literal["roll", "walk", "answer", "challenge", "defend", "proposal", "nothing"]
Source = Literal["family", "events", "calls", "laps", "letters", "pirates", "challenges", "gossip", "jilting"]


class Sister(Struct):
    distance: int
    """The number of spaces walked since the start."""
    has: dict[Quality, int]
    """Her accomplishments, her reputation, and the pirates and sisters she has bested."""
    ledger: dict[Source, int]
    """Where her reputation came from."""
    fiance: str | None = None

    def copy(self) -> "Sister":
        return Sister(self.distance, self.has.copy(), self.ledger.copy(), self.fiance)

    @property
    def weakest(self) -> Accomplishment:
        return min(ACCOMPLISHMENTS, key=self.has.__getitem__)


@final
@dataclass(slots=True)
class Season:
    layout: SeasonLayout
    sisters: list[Sister]
    suitors: tuple[str, ...]
    """The suitors in town, engaged or not, the best match first."""
    first: int
    active: int
    round: int = 1
    awaited: Task = "roll"
    dice: tuple[int, ...] = ()
    """The dice that have been rolled but not yet walked."""
    card: str | None = None
    """The card that is being answered."""
    defender: int | None = None
    may_be_courted: bool = False
    discards: tuple[str, ...] = ()

    def clone(self) -> "Season":
        return Season(
            self.layout,
            [sister.copy() for sister in self.sisters],
            self.suitors,
            self.first,
            self.active,
            self.round,
            self.awaited,
            self.dice,
            self.card,
            self.defender,
            self.may_be_courted,
            self.discards,
        )

    @property
    def decider(self) -> int:
        return self.active if self.defender is None else self.defender

    @property
    def is_last_round(self) -> bool:
        furthest = max([sister.distance for sister in self.sisters])
        return furthest >= self.layout.finish or self.round >= self.layout.rules.last_round

    @property
    def contest(self) -> Accomplishment:
        """The accomplishment that a challenge on the active sister's space is fought with."""
        return cast(Accomplishment, self.space_ahead(self.active).accomplishment)

    def space_ahead(self, seat: int, steps: int = 0) -> SeasonSpace:
        spaces = self.layout.spaces
        return spaces[(self.sisters[seat].distance + steps) % len(spaces)]

    def comes_home(self, seat: int, steps: int) -> bool:
        size = len(self.layout.spaces)
        return self.sisters[seat].distance % size + steps >= size

    def score(self, seat: int) -> int:
        sister = self.sisters[seat]
        return sister.has["reputation"] + (self.layout.suitors[sister.fiance].points if sister.fiance else 0)

    def scores(self) -> list[int]:
        return [self.score(seat) for seat in range(len(self.sisters))]

    def others(self, seat: int) -> list[int]:
        """Returns the other seats, in turn order from this one."""
        return [*range(seat + 1, len(self.sisters)), *range(seat)]

    def trails_alone(self, seat: int) -> bool:
        scores = self.scores()
        return scores.pop(seat) < min(scores)

    def open_to_challenge(self, seat: int) -> list[int]:
        """Returns the sisters that she may challenge. One who is last on her own is protected."""
        scores = self.scores()
        lowest = min(scores)
        return [other for other in self.others(seat) if scores[other] > lowest or scores.count(lowest) > 1]

    def free_suitors(self) -> list[Suitor]:
        taken = [sister.fiance for sister in self.sisters]
        return [self.layout.suitors[suitor] for suitor in self.suitors if suitor not in taken]

    def pleases(self, seat: int, suitor: Suitor) -> bool:
        has = self.sisters[seat].has
        for quality, least in self.layout.needs[suitor.id]:
            if has[quality] < least:
                return False
        return not 0 < suitor.reputation_at_most < has["reputation"]

    def gain_from(self, seat: int, suitor: Suitor) -> int:
        """Returns the points that accepting him would add, after any jilting."""
        sister = self.sisters[seat]
        if sister.fiance is None:
            return suitor.points
        scandal = min(self.layout.rules.jilting_cost, sister.has["reputation"])
        return suitor.points - self.layout.suitors[sister.fiance].points - scandal

    def proposals(self, seat: int) -> list[Suitor]:
        """Returns the suitors who propose, the best first. Nobody proposes who would leave her worse off."""
        free = self.free_suitors()
        return [suitor for suitor in free if self.pleases(seat, suitor) and self.gain_from(seat, suitor) > 0]

    def prize(self, winner: int, loser: int) -> int:
        rules = self.layout.rules
        return rules.stake + (rules.upset if self.score(winner) < self.score(loser) else 0)
