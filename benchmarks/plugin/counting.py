"""The game in peer/server.cjs: four players take turns to add one."""

from collections.abc import Sequence
from dataclasses import dataclass

from parley.bots import RandomBot
from parley.kit import About, Action, Announce, Chance, Event, Game, Options

SEATS = 4


class Count(Action, frozen=True):
    pass


class Counted(Event, frozen=True):
    seat: int


@dataclass
class Total:
    count: int


class Counting(Game[Total, Count, Counted, Options]):
    about = About(
        id="counting",
        title="Counting",
        designers="the benchmarks",
        blurb="",
        minutes="endless",
        min_seats=SEATS,
        max_seats=SEATS,
        usual_seats=SEATS,
        has_secrets=False,
    )
    bots = {"steady": RandomBot}
    options_type = Options
    action_type = Count
    client_types = {"Action": Count}  # So no words for buttons are sent, since the peer sends none.

    def setup(
        self, seats: int, options: Options, rules_version: int, chance: Chance, announce: Announce
    ) -> Total:
        return Total(0)

    def clone(self, state: Total) -> Total:
        return Total(state.count)

    def to_act(self, state: Total) -> list[int]:
        return [state.count % SEATS]

    def legal_actions(self, state: Total, seat: int) -> Sequence[Count]:
        return [Count()] if seat == state.count % SEATS else []

    def apply(self, state: Total, seat: int, action: Count, chance: Chance, announce: Announce) -> None:
        state.count += 1
        announce(Counted(seat))

    def result(self, state: Total) -> None:
        return None

    def view(self, state: Total, seat: int | None) -> dict[str, int]:
        return {"count": state.count}

    def tell(self, event: Counted, names: Sequence[str]) -> str:
        return f"{names[event.seat]} counts."


COUNTING = Counting()
