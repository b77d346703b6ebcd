"""What a game tells the lab about a match, beyond who won. Every part is optional."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar, get_args

from msgspec import Struct

from parley.engine.chance import Chance
from parley.engine.parts import Action, Bot, Observation
from parley.engine.rules import Rules

StateT = TypeVar("StateT")
ActionT = TypeVar("ActionT", bound=Action)

MoveKind = Callable[[Observation[Any, Any], Action], bool]
"""Tells whether an action, which the observing seat could take, is of some kind."""


def action_types(game: Rules[Any, Any]) -> dict[str, type[Action]]:
    union = game.action_type
    return {action.__struct_config__.tag: action for action in get_args(union) or (union,)}


class Cell(Struct, frozen=True):
    id: str
    column: int
    row: int
    mark: str = ""
    """A few letters to print on it."""


class HeatMap(Struct, frozen=True):
    title: str
    """The title says what is counted, as in "Where the sisters land"."""
    cells: Sequence[Cell]
    columns: Sequence[str] = ()
    rows: Sequence[str] = ()


class Study(Generic[StateT, ActionT]):
    """Watches one match from just after its setup. It sees every secret, and changes nothing."""

    usual_games: ClassVar[int] = 1000
    """The default number of games. Steady bots should finish them in well under two minutes on one core."""
    unit: ClassVar[str] = "action"
    """What `elapsed` counts."""
    probes: ClassVar[Mapping[str, Callable[[Chance], Bot]]] = {}
    """Bots with one fixed habit, to measure what the habit is worth. Only the lab offers them."""
    move_kinds: ClassVar[Mapping[str, MoveKind]] = {}
    """The kinds of move whose worth a report measures, if the types of action are not the right ones."""

    def __init__(self, game: Rules[StateT, ActionT], state: StateT) -> None:
        self.game = game
        self.state = state
        self.actions_seen = 0
        self.heat: Counter[tuple[str, str]] = Counter()
        """The counts for the heat maps, by a map's title and a cell's id."""

    def see_action(self, seat: int, action: ActionT) -> None:
        """This is called just before the action is applied."""

    def see_event(self, event: Any) -> None:
        """This is called as the rules announce the event, so the state may be halfway through an action."""

    def elapsed(self) -> int:
        return self.actions_seen

    def standings(self) -> Sequence[float] | None:
        """Returns a number for each seat, highest for the leader. It is called when `elapsed` changes."""
        return None

    def move_names(self) -> Sequence[str]:
        """Lists every kind of move, so that the lab can name the unused ones."""
        return list(action_types(self.game))

    def move_name(self, seat: int, action: ActionT) -> str:
        """Returns one of `move_names`. It is called just before the action is applied."""
        return str(action.__struct_config__.tag)

    def heat_maps(self) -> Sequence[HeatMap]:
        return ()

    def traits(self, seat: int) -> Mapping[str, str]:
        """Returns the groups that a seat ends in, whose wins are compared: `{"Turn order": "1st"}`."""
        return {}

    def measures(self) -> Mapping[str, float]:
        """Returns final figures to average over games. A `bool` is reported as a share of games."""
        return {}
