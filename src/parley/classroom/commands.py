"""What students and the instructor can ask of a class."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from parley.classroom.facts import Chart, Disclosure, PlayedBy, Settings
from parley.classroom.roster import Student
from parley.rooms.commands import Admit, BaseCommand, BringsToken, ExtendClock, HostCommand, Pause

MAX_ISLANDS = 60

Amount = Annotated[int, Meta(ge=0, le=1000)]
IslandCount = Annotated[int, Meta(ge=1, le=MAX_ISLANDS)]
Topic = Literal["secrets", "attendance"]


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


class MakePledge(BaseCommand, frozen=True):
    turn: int
    amounts: tuple[Amount, Amount]
    """Defense, and then road."""


class Talk(BaseCommand, frozen=True):
    channel: Literal["region", "island"]
    text: str


class Announce(HostCommand, frozen=True):
    text: str


class WithdrawAnnouncement(HostCommand, frozen=True):
    pass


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
    islands: IslandCount | None = None
    """`None` keeps the islands, and adds more if the class needs them."""
    previewed: str | None = None
    """The fingerprint of the preview that the instructor agreed to."""


class MarkAttendance(HostCommand, frozen=True):
    who: Student | int
    """A guest goes by her number as a person."""
    present: bool


class MarkAllPresent(HostCommand, frozen=True):
    """Counts all on the class list, except those whom the instructor has marked absent."""


class AddPresent(HostCommand, frozen=True):
    """Counts someone who has no phone, by her id or name."""

    who: Annotated[str, Meta(max_length=200)]


class LinkStudent(HostCommand, frozen=True):
    person: int
    student: Student | None
    """`None` makes her a guest again."""


class NameClass(HostCommand, frozen=True):
    name: str


class CloseClass(HostCommand, frozen=True):
    closed: bool


class Configure(HostCommand, frozen=True):
    settings: Settings


class SetIslands(HostCommand, frozen=True):
    count: IslandCount


class AssignCondition(HostCommand, frozen=True):
    island: int
    condition: int


class OpenTurn(HostCommand, frozen=True):
    turn: int


class CloseTurn(HostCommand, frozen=True):
    turn: int
    without_slips: bool = False
    """Whether to go on although a region on paper has handed nothing in."""


class SetPlayedBy(HostCommand, frozen=True):
    places: Annotated[list[int], Meta(min_length=1)]
    by: PlayedBy


class HoldReveal(HostCommand, frozen=True):
    turn: int


class EnterSlip(HostCommand, frozen=True):
    turn: int
    place: int
    defense: Amount
    road: Amount


class WithdrawSlip(HostCommand, frozen=True):
    turn: int
    place: int


class EnterPledge(HostCommand, frozen=True):
    turn: int
    place: int
    amounts: tuple[Amount, Amount] | None
    """`None` withdraws the region's pledge."""


class Correction(Struct, frozen=True, array_like=True):
    place: int
    amounts: tuple[Amount, Amount] | None
    """`None` withdraws the slip, so that whatever it replaced counts after all."""


class CorrectSlips(HostCommand, frozen=True):
    """Takes several at once, so that two swapped slips are one piece of news."""

    turn: int
    slips: list[Correction]


class ShowChart(HostCommand, frozen=True):
    chart: Chart
    scope: Annotated[int, Meta(ge=0, le=2 * MAX_ISLANDS)]


class LookAt(BaseCommand, frozen=True):
    """A student who is choosing a region follows one island, and a screen without the host's key all."""

    island: Annotated[int, Meta(ge=0, lt=MAX_ISLANDS)] | Literal["all"]


class Watch(HostCommand, frozen=True):
    """The console is sent secrets, and the class list, only while it shows them."""

    topic: Topic
    on: bool


class Debrief(HostCommand, frozen=True):
    disclosure: Disclosure = "totals"


SeatingCommand = Enter | ChoosePlace | Admit | AdmitAll | MoveStudent | RemoveStudent | Regroup
AttendanceCommand = MarkAttendance | MarkAllPresent | AddPresent | LinkStudent
SetupCommand = Configure | SetIslands | AssignCondition | NameClass | CloseClass
TurnCommand = OpenTurn | CloseTurn | EditDraft | MarkReady | Pause | ExtendClock | Debrief | ShowChart
PaperCommand = SetPlayedBy | HoldReveal | EnterSlip | WithdrawSlip | CorrectSlips
PledgeCommand = MakePledge | EnterPledge
TalkCommand = Talk | Announce | WithdrawAnnouncement | SwitchChat | Mute
StoredCommand = (
    SeatingCommand
    | AttendanceCommand
    | SetupCommand
    | TurnCommand
    | PaperCommand
    | PledgeCommand
    | TalkCommand
)
ViewCommand = LookAt | Watch
"""These change only what one socket is sent, and are never stored."""
ClassCommand = StoredCommand | ViewCommand
