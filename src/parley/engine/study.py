"""What a game tells the lab about a match, beyond who won. Every part is optional."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar, get_args

from msgspec import Struct

from parley.engine.chance import Chance
from parley.engine.parts import Action, Bot
from parley.engine.rules import Rules

StateT = TypeVar("StateT")
ActionT = TypeVar("ActionT", bound=Action)


class Cell(Struct, frozen=True):
    id: str
    column: int
    row: int
    mark: str = ""
    """A few letters to print on it."""


class HeatMap(Struct, frozen=True):
    title: str
    """Says what is counted, as in "Where the sisters land"."""
    cells: Sequence[Cell]
    columns: Sequence[str] = ()
    rows: Sequence[str] = ()


class Study(Generic[StateT, ActionT]):
    """Watches one match from just after its setup. It sees every secret, and changes nothing."""

    usual_games: ClassVar[int] = 1000
    """As many as steady bots finish in well under two minutes on one core."""
    unit: ClassVar[str] = "action"
    """What `elapsed` counts."""
    probes: ClassVar[Mapping[str, Callable[[Chance], Bot]]] = {}
    """Bots with one fixed habit, to measure what the habit is worth. Only the lab offers them."""

    def __init__(self, game: Rules[StateT, ActionT], state: StateT) -> None:
        self.game = game
        self.state = state
        self.actions_seen = 0
        self.heat: Counter[tuple[str, str]] = Counter()
        """By a heat map's title and a cell's id."""

    def see_action(self, seat: int, action: ActionT) -> None:
        """Called just before the action is applied."""

    def see_event(self, event: Any) -> None:
        """Called as the rules announce it, so the state may be halfway through an action."""

    def elapsed(self) -> int:
        return self.actions_seen

    def standings(self) -> Sequence[float] | None:
        """For each seat, a number that is highest for whoever leads. Asked whenever `elapsed` moves on."""
        return None

    def move_names(self) -> Sequence[str]:
        """Every kind of move there is, so that the unused ones can be named."""
        union = self.game.action_type
        return [action.__struct_config__.tag for action in get_args(union) or (union,)]

    def move_name(self, seat: int, action: ActionT) -> str:
        """One of `move_names`. Asked just before the action is applied."""
        return str(action.__struct_config__.tag)

    def heat_maps(self) -> Sequence[HeatMap]:
        return ()

    def traits(self, seat: int) -> Mapping[str, str]:
        """At the end, the groups that a seat falls in, whose wins are compared: `{"Turn order": "1st"}`."""
        return {}

    def measures(self) -> Mapping[str, float]:
        """At the end, figures to average over games. A `bool` is reported as a share of games."""
        return {}
