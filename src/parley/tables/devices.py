"""Decisions about moving a person to another device, and about who may let anyone into a seat in use."""

from collections.abc import Iterator
from typing import Literal, assert_never

from parley.rooms import log
from parley.rooms.admission import settlement
from parley.rooms.commands import Admit
from parley.rooms.refusal import Refusal
from parley.rooms.state import Actor, Person
from parley.rooms.tokens import key_of
from parley.tables import commands, facts
from parley.tables.facts import Fact
from parley.tables.people import ADMISSION, after_seating
from parley.tables.table import Table

Say = Literal["decides", "vouches"]


def decide(table: Table, actor: Actor, command: commands.DeviceCommand) -> Iterator[Fact]:
    match command:
        case commands.Reclaim():
            yield from _reclaim(table, actor, table.person(command.person), command.token)
        case Admit():
            yield from _answer(table, actor, table.person(command.person), command.allow)
        case commands.IssueTicket():
            person = table.person(command.person)
            if not actor.hosts and (person is not actor.person or command.with_controls):
                raise Refusal("forbidden", "Only the host can do that.")
            yield facts.TicketIssued(person.id, key_of(command.ticket), command.with_controls)
        case commands.RedeemTicket():
            ticket = key_of(command.ticket)
            mover = next((person for person in table.people.values() if person.ticket == ticket), None)
            if mover is None:
                raise Refusal("bad_token", "That link has been used or replaced. Ask for a new one.")
            if ticket in table.tickets_with_controls:
                yield facts.HostShared(mover.id, True)
            yield from (log.DeviceChanged(mover.id, table.unused_key(command.token)), _moved(mover))
        case _:
            assert_never(command)


def _reclaim(table: Table, actor: Actor, person: Person, token: str) -> Iterator[Fact]:
    here = table.people_behind(actor.keys)
    if person.is_claim or any(each is person or _replaced_by(table, each) is person for each in here):
        raise Refusal("wrong_moment", f"This device has {person.name}'s place, or has asked for it.")
    if actor.hosts:
        yield from (log.DeviceChanged(person.id, table.unused_key(token)), _moved(person))
        return
    joined = ADMISSION.join(table, token, person.name)
    seat = log.NO_SEAT if person.seat is None else person.seat
    yield from (joined, log.Asked(joined.person, seat, replaces=person.id))


def _replaced_by(table: Table, asker: Person) -> Person | None:
    replaces = asker.asking and asker.asking.replaces
    return table.people[replaces] if replaces else None


def seat_asked_for(table: Table, asker: Person) -> int | None:
    """The seats may have been rearranged since a new device asked, so this follows its person."""
    assert asker.asking
    replaced = _replaced_by(table, asker)
    return replaced.seat if replaced else asker.asking.seat


def shows_secrets(table: Table, asker: Person) -> bool:
    """Whether granting the request would show the asker something that the other players must not know."""
    if table.status == "lobby":
        return False
    about = table.game.about
    is_secret = about.has_secrets if table.status == "playing" else about.secrets_outlast_game
    replaced = _replaced_by(table, asker)
    return is_secret and (replaced is None or replaced.id in table.insiders)


def say_in(table: Table, actor: Actor, asker: Person) -> Say | None:
    """What the actor's answer to a request would do, or `None` if it is not hers to answer.

    A player who stands in for the host could make a request herself, from another browser. So one that would
    show her a secret takes two players, who began this game and who sit at different devices.
    """
    assert asker.asking
    voter = actor.person
    if ADMISSION.may_answer(actor, asker.asking) or (voter and voter.id == asker.asking.replaces):
        return "decides"
    if voter is None or voter.is_claim or not table.with_controls("held"):
        return None
    is_teammate = voter.seat is not None and voter.seat == seat_asked_for(table, asker)
    if is_teammate or not shows_secrets(table, asker):
        return "decides" if actor.has_controls else None
    backing = {table.device_of(each) for each in table.vouchers_for(asker)}
    if voter.id not in table.starters or table.device_of(voter) in backing:
        return None
    return "decides" if backing else "vouches"


def _answer(table: Table, actor: Actor, asker: Person, allow: bool) -> Iterator[Fact]:
    if asker.asking is None:
        raise Refusal("wrong_moment", "That request has been answered already.")
    if (say := say_in(table, actor, asker)) is None:
        raise Refusal("forbidden", ADMISSION.when_not_yours_to_answer)
    # A device that was passed round asks for several people, and one answer does for them all.
    together = [
        each
        for each in table.people.values()
        if each.is_claim
        and table.device_of(each) == table.device_of(asker)
        and say_in(table, actor, each) == say
    ]
    for each in together if asker.is_claim else [asker]:
        if allow and say == "vouches":
            assert actor.person
            yield facts.Vouched(each.id, by=actor.person.id)
        else:
            yield from _settle(table, actor, each, allow)


def _settle(table: Table, actor: Actor, asker: Person, allow: bool) -> Iterator[Fact]:
    assert asker.asking
    yield from settlement(asker, allow)
    replaced = _replaced_by(table, asker)
    if not allow:
        yield facts.Noted(f"{asker.name}'s request was declined.")
    elif replaced is None:
        yield from after_seating(table, asker, asker.asking.seat)
    else:
        yield _moved(replaced)
        if replaced.hosts and not actor.hosts and actor.person is not replaced:
            # The players cannot give more than they have, or they could make themselves the host.
            yield from (facts.HostShared(replaced.id, False), facts.ControlsSet(replaced.id, "held"))


def _moved(person: Person) -> facts.Noted:
    return facts.Noted(f"{person.name} moved to another device.")
