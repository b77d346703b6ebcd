"""Drives a class with no server, passing every entry through its stored form."""

import msgspec

from parley.classroom import commands, facts, setup, snapshots
from parley.classroom.decide import decide
from parley.classroom.roster import Student
from parley.classroom.state import Classroom
from parley.engine.validation import read_tagged
from parley.rooms.decisions import facts_of
from parley.rooms.log import Entry
from parley.rooms.state import Actor
from parley.rooms.tokens import key_of
from tests.tables.harness import HOST, token


class Lesson:
    def __init__(self, *names, roster=(), **settings):
        self.room, self.now = Classroom("BCDFG"), 0
        self.store(setup.opening(False, key_of(token(HOST))).facts)
        self.configure(**settings)
        if roster:
            self.store([facts.RosterSet([Student(*each) for each in roster])])
        for name in names:
            self.join(name)

    def store(self, found):
        self.room.apply(
            msgspec.json.decode(msgspec.json.encode(Entry(self.now, found)), type=Classroom.entry_type)
        )

    def do(self, sender, type, **fields):
        actor = self.room.authenticate(key_of(token(sender))) if sender else Actor()
        command = read_tagged({"type": type, **fields}, commands.ClassCommand, "command")
        self.store(facts_of(actor, command, lambda: decide(self.room, actor, command)))

    def configure(self, **changes):
        self.do(HOST, "configure", settings={**msgspec.to_builtins(self.room.settings), **changes})

    def enter(self, phone, who=None, **fields):
        self.do(None, "enter", token=token(phone), who=who or phone, **fields)

    def join(self, name, place="any"):
        self.enter(name)
        self.do(name, "choose_place", place=place)

    def seen_by(self, who, console=False):
        keys = [key_of(token(who))]
        return snapshots.snapshot(
            self.room, keys, console=console, online=set, now=self.now, phone_check="waiting"
        )

    def id(self, who):
        return self.seen_by(who).me.id

    def home(self, who):
        return self.seen_by(who).me.region

    def open(self):
        self.do(HOST, "open_turn", turn=self.room.turn + 1)

    def close(self):
        self.do(HOST, "close_turn", turn=self.room.turn)

    def draft(self, who, ready=False, **amounts):
        for purpose, amount in amounts.items():
            self.do(who, "edit_draft", turn=self.room.turn, purpose=purpose, amount=amount)
        if ready:
            self.do(
                who, "mark_ready", turn=self.room.turn, ready=True, **{"defense": 0, "road": 0, **amounts}
            )

    def sizes(self):
        return [len(team) for team in self.room.teams()]
