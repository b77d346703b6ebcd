"""What students and the instructor can ask of a class."""

from typing import Annotated, Literal

from msgspec import Meta

from parley.classroom.facts import Disclosure, Settings
from parley.rooms.commands import Admit, BaseCommand, BringsToken, ExtendClock, HostCommand, Pause

MAX_ISLANDS = 60

Amount = Annotated[int, Meta(ge=0, le=1000)]


class Enter(BringsToken, frozen=True):
    who: Annotated[str, Meta(max_length=200)]
    """This is a student's id or her name."""
    returning: bool = False
    guest: bool = False
    """Whether she says that she is not on the class list."""


class ChoosePlace(BaseCommand, frozen=True):
    place: int | Literal["any", "new_team"] | None
    """`None` gives up a place, or a request for one, to choose again."""


class EditDraft(BaseCommand, frozen=True):
    """Changes one amount, so that two teammates do not undo each other."""

    turn: int
    purpose: Literal["defense", "road"]
    amount: Amount


class MarkReady(BaseCommand, frozen=True):
    """Carries the amounts that its sender saw."""

    turn: int
    ready: bool
    defense: Amount
    road: Amount


class Talk(BaseCommand, frozen=True):
    channel: Literal["region", "island"]
    text: str


class Announce(HostCommand, frozen=True):
    text: str


class SwitchChat(HostCommand, frozen=True):
    on: bool


class Mute(HostCommand, frozen=True):
    person: int
    muted: bool


class AdmitAll(HostCommand, frozen=True):
    """Admits all who ask for a region. Claims to be someone else are answered one by one."""


class MoveStudent(HostCommand, frozen=True):
    person: int
    place: int


class RemoveStudent(HostCommand, frozen=True):
    person: int


class Regroup(HostCommand, frozen=True):
    pass


class Configure(HostCommand, frozen=True):
    settings: Settings


class SetIslands(HostCommand, frozen=True):
    count: Annotated[int, Meta(ge=1, le=MAX_ISLANDS)]


class AssignCondition(HostCommand, frozen=True):
    island: int
    condition: int


class OpenTurn(HostCommand, frozen=True):
    turn: int


class CloseTurn(HostCommand, frozen=True):
    turn: int


class EnterSlip(HostCommand, frozen=True):
    turn: int
    place: int
    defense: Amount
    road: Amount


class Debrief(HostCommand, frozen=True):
    disclosure: Disclosure = "totals"


SeatingCommand = Enter | ChoosePlace | Admit | AdmitAll | MoveStudent | RemoveStudent | Regroup
SetupCommand = Configure | SetIslands | AssignCondition
TurnCommand = OpenTurn | CloseTurn | EditDraft | MarkReady | EnterSlip | Pause | ExtendClock | Debrief
TalkCommand = Talk | Announce | SwitchChat | Mute
ClassCommand = SeatingCommand | SetupCommand | TurnCommand | TalkCommand
