"""What a `lesson.toml` holds."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from parley.engine.errors import ParleyError
from parley.engine.game import AnyGame

Move = dict[str, Any]
"""An action as JSON. `by` names its seat, unless that is the learner's, and `chance` lists its dice."""
Words = Annotated[str, Meta(min_length=1, max_length=190)]
"""More would crowd the game off a small phone."""


class ScriptStep(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """One idea. The learner either makes its `taps`, or reads and presses Next."""

    title: Annotated[str, Meta(min_length=1, max_length=24)]
    say: Words
    seat: int | None = None
    """The seat that the learner plays from here on."""
    skip: list[Move] = []
    """These are played before the step, and not shown."""
    show: Literal["hand", "board"] = "hand"
    """What a phone shows. A wide screen has both."""
    look: str = ""
    """A CSS selector for what to light up while the learner reads."""
    taps: list[str] = []
    """The controls to tap, in order. Each is a part of its accessible name, or else an [attribute].

    Several that do the same are joined with " | ". The first of them is lit.
    """
    move: Move | None = None
    wrong: str = ""
    """The answer to a tap on any other control."""
    why_not: dict[str, Words] = {}
    """Better answers for some controls, by a part of their names."""
    then: list[Move] = []
    """These follow, one at a time, while the learner watches."""

    def __post_init__(self) -> None:
        if bool(self.taps) != bool(self.wrong) or (self.move and not self.taps):
            raise ValueError("A move needs taps, and taps need an answer to a wrong one")


class ScriptSlide(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    say: Words
    until: str
    """The title of a step. The board plays on to where that step begins."""


class Script(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    names: list[str]
    """One for each seat. The learner starts in the first."""
    options: dict[str, Any]
    setup: list[int] = []
    """The chance outcomes that are drawn before the first move."""
    free: list[str] = []
    """Controls that change only how the game is shown, and so may be used at any step."""
    tips: list[Words]
    """What to take into a first real game."""
    steps: list[ScriptStep]
    introduction: list[ScriptSlide]


def read_script(game: AnyGame) -> Script:
    if game.lesson is None:
        raise ParleyError(f"{game.about.title} has no lesson.")
    return msgspec.toml.decode(game.lesson.read_bytes(), type=Script)
