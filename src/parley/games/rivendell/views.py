"""What each viewer may know, which in this game is the whole position."""

from msgspec import structs

from parley.games.rivendell.content.board import Layout
from parley.games.rivendell.rules.position import Position
from parley.games.rivendell.rules.state import State
from parley.kit import Observation


class View(Position, kw_only=True):
    """A copy of the position, which later moves do not change."""


def view(state: State) -> View:
    return View(**structs.asdict(state.position.clone()))


def state_from(observation: Observation[View, Layout]) -> State:
    """Builds a state that a bot may try moves on."""
    return State.of(observation.layout, observation.view.clone())
