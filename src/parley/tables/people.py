"""Decisions about who is at the table, and where they sit."""

from collections.abc import Iterator
from typing import assert_never

from parley.bots import USUAL_BOT
from parley.rooms import log
from parley.rooms.admission import Admission
from parley.rooms.chat import read_message
from parley.rooms.refusal import Refusal
from parley.rooms.state import Actor, Person
from parley.rooms.text import distinct_name
from parley.tables import commands, facts
from parley.tables.facts import Fact
from parley.tables.lobby import seated_in_lobby, seats_for_those_waiting, with_added_seat
from parley.tables.table import Table

MAX_PEOPLE = 60
ADMISSION = Admission(
    most_people=MAX_PEOPLE,
    when_full=f"A table holds {MAX_PEOPLE} people. You can still watch without a name.",
    team_admits_new_devices=False,
    when_not_yours_to_answer="Only the host, or the team being asked, can answer that.",
)


def decide(table: Table, actor: Actor, command: commands.PeopleCommand) -> Iterator[Fact]:
    match command:
        case commands.Join():
            yield from _join(table, actor, command)
        case commands.Sit():
            yield from _sit(table, actor, _within_reach(table, actor, command.person), command.seat)
        case commands.WaitForSeat():
            person = _within_reach(table, actor, command.person)
            if person.seat is not None or person.is_claim:
                raise Refusal("wrong_moment", f"{person.name} has a seat, or has asked for one.")
            yield from (log.Seated(person.id, None), facts.Queued(person.id))
        case commands.Rename():
            person = _within_reach(table, actor, command.person)
            yield facts.Renamed(person.id, _free_name(table, command.name, person))
        case commands.Remove():
            person = _within_reach(table, actor, command.person)
            if person.hosts and not actor.hosts:
                raise Refusal("forbidden", "Only the host can remove a host.")
            yield from _vacate(table, person)
            yield log.Removed(person.id)
            if not person.is_claim:
                yield facts.Noted(f"{person.name} {'left' if person is actor.person else 'was removed'}.")
        case commands.Say():
            if actor.person is None and not actor.hosts:
                raise Refusal("forbidden", "Join the table to chat.")
            yield _said(table, actor.person, read_message(command.text))
        case _:
            assert_never(command)


def _said(table: Table, person: Person | None, text: str) -> facts.Said:
    if person is None:
        return facts.Said("Host", text)
    hushed = table.play is not None and table.play.match.game.table_policy.talk_stays_in_seat(
        table.play.match.state
    )
    return facts.Said(person.name, text, person.seat if hushed else None)


def _within_reach(table: Table, actor: Actor, person_id: int) -> Person:
    person = table.person(person_id)
    if person is not actor.person and not actor.has_controls:
        raise Refusal("forbidden", "Only the host can do that for someone else.")
    return person


def _free_name(table: Table, name: str, owner: Person | None = None) -> str:
    return distinct_name(
        name, {other.name.casefold() for other in table.people.values() if other is not owner}
    )


def open_seats(table: Table) -> list[int]:
    """The seats that anyone may take without asking: empty ones first, then the bots'."""
    if table.status == "over":
        return []
    free = [seat for seat in range(table.seats) if not table.is_guarded(seat) and not table.team(seat)]
    return sorted(free, key=lambda seat: table.bots[seat] is not None)


def _join(table: Table, actor: Actor, command: commands.Join) -> Iterator[Fact]:
    joined = ADMISSION.join(table, command.token, _free_name(table, command.name))
    yield joined
    if command.watch:
        return
    newcomer = Person(joined.person, joined.name, joined.key)
    if command.seat is not None:
        yield from _sit(table, Actor(actor.hosts), newcomer, command.seat)
    elif free := open_seats(table):
        yield from _take(table, newcomer, free[0])
    elif command.may_add_seat and table.status == "lobby" and table.seats < table.game.about.max_seats:
        yield from (with_added_seat(table), log.Seated(newcomer.id, table.seats))
    elif command.may_wait:
        yield facts.Queued(newcomer.id)
    else:
        raise Refusal("table_full", "Every seat is taken. You can join a team or watch.")


def _sit(table: Table, actor: Actor, person: Person, seat: int | None) -> Iterator[Fact]:
    if person.is_claim:
        raise Refusal("wrong_moment", "That request has yet to be answered.")
    if seat is None:
        yield from _vacate(table, person)
        yield log.Seated(person.id, None)
        return
    table.require_seat(seat)
    if seat == person.seat:
        return
    if table.status == "playing" and table.insiders.get(person.id, seat) != seat:
        raise Refusal("wrong_moment", f"{person.name} has played another seat in this game.")
    if table.is_guarded(seat) and not actor.hosts:
        if person is not actor.person and person.id in table.people:
            raise Refusal("forbidden", "Only the host can put someone else into a seat that is in use.")
        yield log.Asked(person.id, seat, replaces=None)
    else:
        yield from _vacate(table, person)
        yield from _take(table, person, seat)


def _take(table: Table, person: Person, seat: int) -> Iterator[Fact]:
    yield log.Seated(person.id, seat)
    yield from after_seating(table, person, seat)


def after_seating(table: Table, person: Person, seat: int) -> Iterator[Fact]:
    if not table.team(seat) and table.status != "over":
        yield facts.BotSet(seat, None)
    if table.status == "playing":
        verb = "joins" if table.team(seat) else "takes over from"
        yield facts.Noted(f"{person.name} {verb} {table.seat_name(seat)}.")


def _vacate(table: Table, person: Person) -> Iterator[Fact]:
    """A game never waits for an empty seat."""
    if table.status == "playing" and person.seat is not None and table.team(person.seat) == [person]:
        yield facts.BotSet(person.seat, USUAL_BOT)


def seat_those_waiting(table: Table) -> Iterator[Fact]:
    if table.status == "lobby":
        yield from seated_in_lobby(table, seats_for_those_waiting(table))
    elif table.waiting:
        newcomers = [table.people[each] for each in table.waiting if each not in table.insiders]
        for person, seat in zip(newcomers, open_seats(table), strict=False):
            yield from _take(table, person, seat)
