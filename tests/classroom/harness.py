"""Drives a class with no server, passing every entry through its stored form."""

import msgspec

from parley.classroom import commands, facts, setup, snapshots, turns
from parley.classroom.decide import decide
from parley.classroom.roster import Student
from parley.classroom.state import Classroom
from parley.engine.validation import read_tagged
from parley.games.frio.rules.state import COAST
from parley.rooms.decisions import facts_of
from parley.rooms.log import Entry
from parley.rooms.state import Actor
from parley.rooms.tokens import key_of
from tests.tables.harness import HOST, token

TEN_OCLOCK = 1_767_261_600
"""This is on 1 January 2026, in UTC."""


class Lesson:
    def __init__(self, *names, roster=(), **settings):
        self.room, self.now = Classroom("BCDFG"), 0
        self.store(setup.opening(False, key_of(token(HOST))).facts)
        self.configure(**settings)
        if roster:
            self.upload(roster)
        for name in names:
            self.join(name)

    def store(self, found):
        self.room.apply(
            msgspec.json.decode(msgspec.json.encode(Entry(self.now, found)), type=Classroom.entry_type)
        )

    def do(self, sender, type, **fields):
        actor = self.room.authenticate(key_of(token(sender))) if sender else Actor()
        command = read_tagged({"type": type, **fields}, commands.ClassCommand, "command")
        wall_time = TEN_OCLOCK + self.now // 1000
        self.store(facts_of(actor, command, lambda: decide(self.room, actor, command, wall_time)))

    def upload(self, roster):
        self.store([facts.RosterSet([Student(*each) for each in roster])])

    def configure(self, **changes):
        self.do(HOST, "configure", settings={**msgspec.to_builtins(self.room.settings), **changes})

    def enter(self, phone, who=None, **fields):
        self.do(None, "enter", token=token(phone), who=who or phone, **fields)

    def join(self, name, place="any"):
        self.enter(name)
        self.do(name, "choose_place", place=place)

    def seen_by(self, who, console=False, **viewing):
        return self.seen_through(snapshots.Viewer([key_of(token(who))], console, **viewing))

    def seen_through(self, viewer):
        return snapshots.snapshot(self.room, viewer, online=set, now=self.now, phone_check=lambda: "waiting")

    def id(self, who):
        return self.seen_by(who).me.id

    def home(self, who):
        return self.seen_by(who).region

    def team_of(self, who):
        return [name for _, name in self.home(who).members]

    def open(self):
        self.do(HOST, "open_turn", turn=self.room.turn + 1)

    def close(self):
        self.do(HOST, "close_turn", turn=self.room.turn)

    def close_with_raid(self, target, ships):
        closed, raid = turns.close(self.room), (COAST.index(target), ships)
        islands = [msgspec.structs.replace(island, chance=raid) for island in closed.islands]
        self.store([msgspec.structs.replace(closed, islands=islands)])

    def run_out_of_time(self):
        self.store([turns.when_time_runs_out(self.room)])

    def set(self, by, *places):
        self.do(HOST, "set_played_by", places=places, by=by)

    def slip(self, place, defense, road):
        self.do(HOST, "enter_slip", turn=self.room.turn, place=place, defense=defense, road=road)

    def pledge(self, who, defense, road):
        self.do(who, "make_pledge", turn=self.room.turn, amounts=[defense, road])

    def enter_pledge(self, place, amounts):
        self.do(HOST, "enter_pledge", turn=self.room.turn, place=place, amounts=amounts)

    def correct(self, *slips):
        self.do(HOST, "correct_slips", turn=self.room.last_revealed, slips=slips)

    def draft(self, who, ready=False, **amounts):
        for purpose, amount in amounts.items():
            self.do(who, "edit_draft", turn=self.room.turn, purpose=purpose, amount=amount)
        if ready:
            self.do(
                who, "mark_ready", turn=self.room.turn, ready=True, **{"defense": 0, "road": 0, **amounts}
            )

    def sizes(self):
        return [len(self.room.team(place)) for place in self.room.places]
