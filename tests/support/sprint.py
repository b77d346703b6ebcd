"""A tiny game whose balance is known. Each seat throws a die each round, and the highest total wins."""

from dataclasses import dataclass
from typing import Annotated

from parley.engine.options import by_turn_order, dealt_from
from parley.engine.wording import ordinal
from parley.kit import About, Action, Game, Meta, Options, Result, Study

Small = Annotated[int, Meta(ge=0, le=50)]


class SprintOptions(Options, frozen=True):
    head_start: Annotated[tuple[Small, ...], by_turn_order(4, "Head start", "")] = (0, 0, 0, 0)
    rounds: Annotated[int, Meta(ge=1, le=50)] = 1
    paint: Small = 0
    """It makes no difference."""
    ties_draw: bool = False


class Run(Action, frozen=True):
    pass


class Skip(Action, frozen=True):
    """It is as good as running."""


class Rest(Action, frozen=True):
    pass


@dataclass
class Track:
    options: SprintOptions
    first: int
    totals: list[int]
    turn: int = 0


class Runner:
    def __init__(self, chance):
        pass

    def choose(self, observation):
        return observation.legal_actions[0]


class SprintStudy(Study):
    unit = "round"
    move_kinds = {"running": lambda _, action: action == Run(), "moving": lambda _, action: action != Rest()}

    def elapsed(self):
        return self.state.turn // len(self.state.totals)

    def standings(self):
        return self.state.totals

    def traits(self, seat):
        return {"Turn order": ordinal((seat - self.state.first) % len(self.state.totals) + 1)}


class Sprint(Game):
    about = About(
        id="sprint",
        title="Sprint",
        designers="the tests",
        blurb="",
        minutes="1",
        min_seats=2,
        max_seats=4,
        usual_seats=2,
        has_secrets=True,
    )
    bots = {"steady": Runner}
    study = SprintStudy
    options_type = SprintOptions
    action_type = Run | Skip | Rest

    def setup(self, seats, options, rules_version, chance, announce):
        first = chance.pick(range(seats))
        return Track(options, first, dealt_from(first, seats, options.head_start))

    def to_act(self, state):
        seats = len(state.totals)
        return [(state.first + state.turn) % seats] if state.turn < seats * state.options.rounds else []

    def legal_actions(self, state, seat):
        return [Run(), Skip(), Rest()] if seat in self.to_act(state) else []

    def apply(self, state, seat, action, chance, announce):
        state.totals[seat] += chance.roll(6) * (action != Rest())
        state.turn += 1

    def result(self, state):
        result = Result.highest_wins(state.totals)
        is_drawn = state.options.ties_draw and len(result.winners) > 1
        return None if self.to_act(state) else Result(result.scores, []) if is_drawn else result

    def view(self, state, seat):
        return None

    def tell(self, event, names):
        return ""


SPRINT = Sprint()
