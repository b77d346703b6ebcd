"""What people can ask of a table."""

from typing import Annotated, Any

from msgspec import Meta

from parley.rooms.commands import Admit, BaseCommand, BringsToken, ExtendClock, HostCommand, Pause, Token
from parley.tables.facts import Pace, VariantMark

LONGEST_RUN = 100


class Join(BringsToken, frozen=True):
    name: str
    seat: int | None = None
    """If this is left out, she takes the first open seat."""
    watch: bool = False
    may_add_seat: bool = False
    may_wait: bool = False
    """Whether she waits for a seat if there is none. Otherwise she is refused."""


class Reclaim(BringsToken, frozen=True):
    """Asks to move a person to this device. A host's device need not wait for an answer."""

    person: int


class Sit(BaseCommand, frozen=True):
    person: int
    seat: int | None


class WaitForSeat(BaseCommand, frozen=True):
    """Takes a free seat at once, or else the next."""

    person: int


class Rename(BaseCommand, frozen=True):
    person: int
    name: str


class Remove(BaseCommand, frozen=True):
    person: int


class IssueTicket(BaseCommand, frozen=True):
    person: int
    ticket: Token
    with_controls: bool = False


class RedeemTicket(BringsToken, frozen=True):
    ticket: Token


class SetBot(BaseCommand, frozen=True):
    seat: int
    bot: str | None


class Move(BaseCommand, frozen=True):
    prompt: Annotated[str, Meta(max_length=100)]
    action: Any


class MoveRun(BaseCommand, frozen=True):
    """Several moves that are made together or not at all, and that are taken back together."""

    prompt: Annotated[str, Meta(max_length=100)]
    actions: Annotated[list[Any], Meta(min_length=1, max_length=LONGEST_RUN)]


class TakeBack(BaseCommand, frozen=True):
    prompt: Annotated[str, Meta(max_length=100)]


class AskHint(BaseCommand, frozen=True):
    prompt: Annotated[str, Meta(max_length=100)]


class Say(BaseCommand, frozen=True):
    text: str


class ShareHost(HostCommand, frozen=True):
    person: int
    hosts: bool


class AskForControls(BaseCommand, frozen=True):
    """She gets them once the host has been away, or has not answered, for long enough."""


class KeepControls(HostCommand, frozen=True):
    """The host is here, so nobody else needs the controls."""


class ChooseGame(HostCommand, frozen=True):
    """Returns to the lobby with the same people, giving up any game under way."""

    game: str


class SetOptions(HostCommand, frozen=True):
    options: dict[str, Any]


class UseVariant(HostCommand, frozen=True):
    """Only the server gives this, with options from its workshop, so it is no member of `Command`."""

    game: str
    variant: VariantMark
    options: dict[str, Any]


class AddSeat(HostCommand, frozen=True):
    pass


class DropSeat(HostCommand, frozen=True):
    seat: int


class SwapSeats(HostCommand, frozen=True):
    seat: int
    other: int


class Start(HostCommand, frozen=True):
    pass


class Rematch(HostCommand, frozen=True):
    pass


class HostMove(HostCommand, frozen=True):
    action: Any


class Retry(HostCommand, frozen=True):
    """Lets a game go on after its rules have failed."""


class SetClock(HostCommand, frozen=True):
    seconds: Annotated[int, Meta(ge=1, le=3600)] | None


class SetPace(HostCommand, frozen=True):
    pace: Pace


class AllowHints(HostCommand, frozen=True):
    allowed: bool


class MarkPlaytest(HostCommand, frozen=True):
    """Its players are then asked to rate each game, including one that has only just ended."""

    on: bool


class Rate(BaseCommand, frozen=True):
    number: int
    stars: Annotated[int, Meta(ge=1, le=5)]
    comment: str = ""


PlaytestCommand = MarkPlaytest | Rate
PeopleCommand = Join | Sit | WaitForSeat | Rename | Remove | Say
DeviceCommand = Reclaim | Admit | IssueTicket | RedeemTicket
HostingCommand = ShareHost | AskForControls | KeepControls
LobbyCommand = ChooseGame | SetOptions | AddSeat | DropSeat | SwapSeats | SetBot | Start | Rematch
PlayCommand = (
    Move
    | MoveRun
    | TakeBack
    | AskHint
    | HostMove
    | Retry
    | Pause
    | SetClock
    | ExtendClock
    | SetPace
    | AllowHints
)
Command = PeopleCommand | DeviceCommand | HostingCommand | LobbyCommand | PlayCommand | PlaytestCommand
