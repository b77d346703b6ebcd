"""What every command has in common, and the commands that both tables and classes take."""

from typing import Annotated

from msgspec import Meta

from parley.engine.parts import Tagged

Token = Annotated[str, Meta(min_length=22, max_length=100)]


class BaseCommand(Tagged, frozen=True, forbid_unknown_fields=True):
    pass


class HostCommand(BaseCommand, frozen=True):
    """One that only a host may give, or a player who stands in for one."""


class BringsToken(BaseCommand, frozen=True):
    """The device picks its own token, so an answer lost on the way loses nothing."""

    token: Token


class Admit(BaseCommand, frozen=True):
    person: int
    allow: bool


class Pause(HostCommand, frozen=True):
    paused: bool


class ExtendClock(HostCommand, frozen=True):
    seconds: Annotated[int, Meta(ge=1, le=3600)]
