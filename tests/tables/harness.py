"""Drives a table with no server, passing every entry through its stored form."""

import functools

import msgspec

import parley
from parley.engine.validation import read_tagged
from parley.rooms.decisions import facts_of
from parley.rooms.log import Entry, Refused
from parley.rooms.refusal import Refusal
from parley.rooms.state import Actor
from parley.rooms.tokens import key_of
from parley.tables import automatic_moves, commands, lobby, snapshots
from parley.tables.decide import decide, upkeep
from parley.tables.hosting import HostWatch
from parley.tables.table import Table

HOST = "Host"
AUDIO = {"type": "prefer", "kinds": ["audio"]}
PASS = {"type": "pass"}


def token(who):
    return who if len(who) >= 22 else f"{who}-token".ljust(22, "x")


def keys_of(holders):
    return list(map(_key, holders))


@functools.cache
def _key(who):
    return key_of(token(who))


class Sitting:
    def __init__(self, *names, seats=3, game="torrent", start=False, **options):
        self.table, self.now, self.log = Table("BCDFG"), 0, []
        self.watch, self.away = HostWatch(), set()
        self.store(lobby.opening(game, seats, options, key_of(token(HOST))).facts)
        for name in names:
            self.join(name)
        if start:
            self.do(HOST, "start")

    def store(self, facts):
        self.log.append(msgspec.json.encode(Entry(self.now, facts)))
        self.table.apply(msgspec.json.decode(self.log[-1], type=Table.entry_type))
        self.keep_up()

    def keep_up(self):
        """Does what a live table does unasked."""
        keys = {*self.table.host_keys, *(person.key for person in self.table.people.values())}
        self.online = set(filter(self.is_online, keys))
        self.watch.observe(self.table, self.table.is_hosted_by(self.online), self.now)
        if facts := upkeep(self.table, self.watch, self.now):
            self.store(facts)

    def is_online(self, key):
        return key not in keys_of(self.away)

    def go_away(self, *who):
        self.away.update(who)
        self.keep_up()

    def come_back(self, *who):
        self.away.difference_update(who)
        self.keep_up()

    def wait(self, seconds):
        self.now += seconds * 1000
        self.keep_up()

    def reload(self):
        self.table = Table(self.table.code)
        for entry in self.log:
            self.table.apply(msgspec.json.decode(entry, type=Table.entry_type))

    def do(self, who, type, **fields):
        actor = self.table.authenticate(key_of(token(who))) if who else Actor()
        self._obey(actor, type, fields)

    def on_device(self, holding, type, speaker=None, **fields):
        """Gives a command from a browser that holds those tokens."""
        you = self.seen_by(*holding).you
        person = self.table.people.get(speaker or next(iter(you.people), 0))
        self._obey(Actor(you.hosts, person, keys_of(holding)), type, fields)

    def _obey(self, actor, type, fields):
        command = read_tagged({"type": type, **fields}, commands.Command, "command")
        facts = facts_of(actor, command, lambda: decide(self.table, actor, command))
        self.store(facts)
        for fact in facts:
            if isinstance(fact, Refused):
                raise Refusal(fact.code, fact.message)

    def join(self, name, **fields):
        self.do(None, "join", name=name, token=token(name), **fields)

    def seen_by(self, *who):
        host = snapshots.HostInfo(self.watch.away_since is None, self.watch.wait_left(self.table, self.now))
        return snapshots.snapshot(self.table, keys_of(who), self.online, self.now, None, host)

    def id(self, who):
        return self.seen_by(who).you.people[0]

    def hand(self, who):
        return self.seen_by(who).you.hands[0]

    def move(self, who, action, prompt=None):
        self.do(who, "move", prompt=prompt or self.hand(who).prompt, action=action)

    def pending(self):
        return automatic_moves.pending(self.table, watched=True)

    def run_duty(self, action=None, seat=None):
        move_due = next(each for each in self.pending() if seat in (None, each.seat))
        action = action or self.table.play.match.legal_actions(move_due.seat)[0]
        self.store(automatic_moves.facts_for(self.table, move_due, action))

    def finish(self, by=HOST):
        for seat in range(self.table.seats):
            self.do(by, "set_bot", seat=seat, bot="random")
        while self.pending():
            self.run_duty()

    @property
    def records(self):
        return [msgspec.json.decode(each.record) for each in self.table.finished]

    @property
    def view(self):
        return parley.to_json(self.seen_by().position.view)


def drafting(*names):
    """Three seats, bots in those left over, and seat 0 to pick."""
    sitting = Sitting(*names, start=True, first_seat=0)
    for name in names:
        sitting.move(name, AUDIO)
    while sitting.view["phase"] == "prefer":
        sitting.run_duty()
    return sitting
