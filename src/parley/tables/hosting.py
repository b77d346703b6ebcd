"""Decisions about who has the controls, including the players who stand in for a host who is away."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import assert_never

from parley.engine.wording import listing
from parley.rooms.refusal import Refusal
from parley.rooms.state import Actor, Controls, Person
from parley.tables import commands, facts
from parley.tables.facts import Fact
from parley.tables.table import Table

HOST_WAIT_MS = 2 * 60 * 1000


@dataclass
class HostWatch:
    """Times the host's absence, by the server's clock, since a pause stops the table's. It is not stored."""

    away_since: int | None = None
    asked_since: int | None = None
    """This covers a host who has left a device connected."""
    has_returned: bool = False
    """Whether the host has connected since the players took the controls."""

    def observe(self, table: Table, is_online: bool, now: int) -> None:
        has_arrived = is_online and self.away_since is not None
        self.has_returned = bool(table.with_controls("held")) and (self.has_returned or has_arrived)
        if is_online or self.away_since is None:
            self.away_since = None if is_online else now
        if not table.with_controls("asked"):
            self.asked_since = None
        elif self.asked_since is None or has_arrived:
            self.asked_since = now

    def wait_left(self, table: Table, now: int) -> int | None:
        """Milliseconds until a player may have the controls, or `None` while nothing counts down."""
        if table.with_controls("held") and not self.has_returned:
            return 0
        starts = [since for since in (self.away_since, self.asked_since) if since is not None]
        return max(0, min(starts) + HOST_WAIT_MS - now) if starts else None


def may_stand_in(table: Table, person: Person) -> bool:
    """Someone who only watches must not be able to end others' game."""
    return not person.is_claim and (person.seat is not None or table.status != "playing")


def decide(table: Table, actor: Actor, command: commands.HostingCommand) -> Iterator[Fact]:
    if isinstance(command, commands.AskForControls):
        if actor.hosts or actor.person is None or not may_stand_in(table, actor.person):
            raise Refusal("forbidden", "Only a player who is not the host can ask for the controls.")
        if actor.person.controls is None:
            yield facts.ControlsSet(actor.person.id, "asked")
        return
    if not actor.hosts:
        raise Refusal("forbidden", "Only the host can do that.")
    match command:
        case commands.ShareHost():
            person = table.person(command.person)
            yield from (facts.HostShared(person.id, command.hosts), facts.ControlsSet(person.id, None))
            yield facts.Noted(
                f"{person.name} {'now' if command.hosts else 'no longer'} has the host's controls."
            )
        case commands.KeepControls():
            if others := [person for person in table.people.values() if person.controls]:
                yield from _set(others, None, "The host is here, and has the controls.")
        case _:
            assert_never(command)


def handovers(table: Table, watch: HostWatch, now: int) -> Iterator[Fact]:
    if watch.has_returned:
        yield from _set(table.with_controls("held"), None, "The host is back, and has the controls again.")
    elif (asking := table.with_controls("asked")) and watch.wait_left(table, now) == 0:
        devices = {table.device_of(person) for person in asking}
        takers = [each for each in table.people.values() if table.device_of(each) in devices]
        names = listing(person.name for person in asking)
        yield from _set(takers, "held", f"{names} took the controls until the host is back.")


def _set(people: list[Person], controls: Controls | None, notice: str) -> Iterator[Fact]:
    yield from (facts.ControlsSet(person.id, controls) for person in people)
    yield facts.Noted(notice)
