"""A game that describes its own table."""

from abc import abstractmethod
from collections.abc import Sequence, Set
from importlib.resources.abc import Traversable
from typing import Any, ClassVar

from parley.engine.game import ActionT, EventT, Game, OptionsT, StateT
from parley.scene.parts import Card, Table, Token, within


class TableGame(Game[StateT, ActionT, EventT, OptionsT]):
    """These members are not on `Game`, since an older plugin may use their names for things of its own."""

    art: ClassVar[Traversable | None] = None
    """A folder of SVG and PNG files."""

    @abstractmethod
    def table(self, view: Any) -> Table:
        """Describes what the holder of this view sees. It is given no state, so it can show no more."""

    def taps(self, view: Any, action: ActionT) -> Sequence[str] | Set[str]:
        """Returns the ids to tap for a legal action, or a set if any order will do. None gives a button."""
        return ()

    def box(self, state: StateT) -> Sequence[Card | Token]:
        """Returns every card and token to print, given the state before the first move."""
        shown = within(self.table(self.view(state, None)).parts)
        return [
            each
            for each in shown
            if isinstance(each, Token) or (isinstance(each, Card) and not each.face_down)
        ]


AnyTableGame = TableGame[Any, Any, Any, Any]
