"""Every command, from every role. Those named must succeed, and the rest be refused with nothing changed."""

import json
import sqlite3
import uuid
from contextlib import ExitStack, closing
from typing import get_args

import pytest

from parley.classroom.commands import ClassCommand
from parley.server.workshop import draft_routes, variant_routes
from parley.server.workshop.played import routes as played_routes
from parley.server.workshop.runs import routes as run_routes
from parley.tables.commands import Command
from tests.support.server import RemoteClass, bearer
from tests.support.workshop import Bench

ROLES = "host", "player", "teammate", "spectator", "removed", "foreigner", "nobody"
ANYONE, HOST, TEAM = set(ROLES), {"host"}, {"player", "teammate"}
SELF = {"host", "player"}
PLAYER, TEAMMATE, SPECTATOR, REMOVED, ASKER = range(1, 6)
TICKET = "ticket".ljust(32, "x")


def token():
    return uuid.uuid4().hex


def first_move(scene):
    hand = scene.sockets["player"].sync()["you"]["hands"][0]
    return {"prompt": hand["prompt"], "action": hand["legal_actions"][0]}


def first_run(scene):
    move = first_move(scene)
    return {"prompt": move["prompt"], "actions": [move["action"]]}


def prompt(scene):
    return {"prompt": first_move(scene)["prompt"]}


TABLE = {
    "join": (ANYONE, "lobby", lambda _: {"token": token(), "name": "New", "watch": True}),
    "reclaim": (ANYONE, "playing", lambda _: {"token": token(), "person": ASKER}),
    "redeem_ticket": (ANYONE, "lobby", lambda _: {"token": token(), "ticket": TICKET}),
    "sit": (SELF, "lobby", {"person": PLAYER, "seat": None}),
    "wait_for_seat": ({"host", "spectator"}, "lobby", {"person": SPECTATOR}),
    "ask_for_controls": (TEAM, "playing", {}),
    "keep_controls": (HOST, "lobby", {}),
    "mark_playtest": (HOST, "lobby", {"on": True}),
    "rate": (TEAM, "over", {"number": 1, "stars": 4, "comment": "Close"}),
    "rename": (SELF, "lobby", {"person": PLAYER, "name": "Other"}),
    "remove": (SELF, "lobby", {"person": PLAYER}),
    "issue_ticket": (SELF, "lobby", {"person": PLAYER, "ticket": TICKET}),
    "say": (HOST | TEAM | {"spectator"}, "lobby", {"text": "Hello"}),
    "share_host": (HOST, "lobby", {"person": PLAYER, "hosts": True}),
    "set_options": (HOST, "lobby", {"options": {}}),
    "add_seat": (HOST, "lobby", {}),
    "drop_seat": (HOST, "lobby", {"seat": 2}),
    "swap_seats": (HOST, "lobby", {"seat": 0, "other": 1}),
    "start": (HOST, "lobby", {}),
    "choose_game": (HOST, "playing", {"game": "pride"}),
    "admit": (HOST | TEAM, "playing", {"person": ASKER, "allow": True}),
    "set_bot": (HOST | TEAM, "playing", {"seat": 0, "bot": None}),
    "move": (TEAM, "playing", first_move),
    "move_run": (TEAM, "playing", first_run),
    "take_back": (TEAM, "playing", prompt),
    "ask_hint": (TEAM, "playing", prompt),
    "host_move": (HOST, "playing", {"action": {"type": "call_council"}}),
    "pause": (HOST, "playing", {"paused": True}),
    "set_clock": (HOST, "playing", {"seconds": None}),
    "extend_clock": (HOST, "playing", {"seconds": 5}),
    "set_pace": (HOST, "playing", {"pace": "slow"}),
    "allow_hints": (HOST, "playing", {"allowed": False}),
    "retry": (HOST, "halted", {}),
    "rematch": (HOST, "over", {}),
}
DRAFT = {"turn": 1, "defense": 0, "road": 0}
SETTINGS = {"team_size": 3, "turn_seconds": None, "bot": "steady", "conditions": [{}]}
CLASS = {
    "enter": (ANYONE, "setup", lambda _: {"token": token(), "who": token()}),
    "choose_place": (TEAM | {"spectator"}, "setup", {"place": 1}),
    "move_student": (HOST, "setup", {"person": PLAYER, "place": 1}),
    "remove_student": (HOST, "setup", {"person": PLAYER}),
    "regroup": (HOST, "setup", {}),
    "configure": (HOST, "setup", {"settings": SETTINGS}),
    "set_islands": (HOST, "setup", {"count": 2}),
    "assign_condition": (HOST, "setup", {"island": 0, "condition": 0}),
    "open_turn": (HOST, "setup", {"turn": 1}),
    "talk": (TEAM, "setup", {"channel": "region", "text": "Hello"}),
    "announce": (HOST, "setup", {"text": "Hello"}),
    "switch_chat": (HOST, "setup", {"on": False}),
    "mute": (HOST, "setup", {"person": PLAYER, "muted": True}),
    "admit": (HOST | TEAM, "deciding", {"person": ASKER, "allow": True}),
    "admit_all": (HOST, "deciding", {}),
    "edit_draft": (TEAM, "deciding", {"turn": 1, "purpose": "road", "amount": 1}),
    "mark_ready": (TEAM, "deciding", {**DRAFT, "ready": True}),
    "enter_slip": (HOST, "deciding", {**DRAFT, "place": 1}),
    "make_pledge": (TEAM, "pledging", {"turn": 2, "amounts": [1, 1]}),
    "enter_pledge": (HOST, "pledging", {"turn": 2, "place": 1, "amounts": [1, 1]}),
    "pause": (HOST, "deciding", {"paused": True}),
    "extend_clock": (HOST, "deciding", {"seconds": 5}),
    "close_turn": (HOST, "deciding", {"turn": 1}),
    "debrief": (HOST, "revealed", {}),
    "show_chart": (HOST, "debrief", {"chart": "Road", "scope": 0}),
    "set_played_by": (HOST, "setup", {"places": [1], "by": "paper"}),
    "hold_reveal": (HOST, "deciding", {"turn": 1}),
    "withdraw_slip": (HOST, "deciding", {"turn": 1, "place": 1}),
    "correct_slips": (HOST, "revealed", {"turn": 1, "slips": [[1, [0, 0]]]}),
    "mark_attendance": (HOST, "setup", {"who": PLAYER, "present": False}),
    "mark_all_present": (HOST, "setup", {}),
    "add_present": (HOST, "setup", {"who": "Ann Lee"}),
    "link_student": (HOST, "setup", {"person": PLAYER, "student": None}),
    "name_class": (HOST, "setup", {"name": "Section 2"}),
    "close_class": (HOST, "setup", {"closed": True}),
    "withdraw_announcement": (HOST, "setup", {}),
    "watch": (HOST, "setup", {"topic": "secrets", "on": True}),
    "look_at": (ANYONE, "setup", {"island": 0}),
}


class Scene(ExitStack):
    """A table or a class with someone in each role."""

    def __init__(self, server, kind, stage):
        super().__init__()
        seats = 3 if stage == "lobby" else 2  # one to spare, or the player sure to begin
        self.room = (
            server.table(seats, game="rivendell", max_rounds=1) if kind == "table" else RemoteClass(server)
        )
        self.tokens = {role: token() for role in ROLES}
        self.tokens |= {"host": self.room.host_token, "foreigner": server.table().host_token, "nobody": None}
        self.sockets = {}
        (self._seat_table if kind == "table" else self._seat_class)(stage)

    def socket(self, role):
        if role not in self.sockets:
            self.sockets[role] = self.enter_context(self.room.socket(*filter(None, [self.tokens[role]])))
        return self.sockets[role]

    def _seat_table(self, stage):
        host = self.socket("host")
        door = self.enter_context(self.room.socket())
        for role, seat in (("player", 0), ("teammate", 0), ("spectator", None), ("removed", None)):
            door.do("join", name=role, token=self.tokens[role], seat=seat, watch=seat is None)
        host.do("remove", person=REMOVED)
        host.do("issue_ticket", person=PLAYER, ticket=TICKET)
        if stage != "lobby":
            host.do("set_pace", pace="instant")
            host.do("start")
            host.do("set_clock", seconds=600)
            host.do("allow_hints", allowed=True)
            door.do("join", name="asker", token=token(), seat=0)
            self.socket("player").do("move", **first_move(self))
        if stage == "halted":
            self._halt()
        if stage == "over":
            host.do("mark_playtest", on=True)
            self.room.tokens[0] = self.tokens["player"]
            self.room.play_until()

    def _halt(self):
        """Stores what a failure of the rules would."""
        entry = {"time": 0, "facts": [{"type": "halted", "reason": "The rules failed."}]}
        self.socket("host").do("pause", paused=True)
        number = self.socket("host").sync()["version"] + 1
        with closing(sqlite3.connect(self.room.server.database)) as database, database:
            database.execute(
                "INSERT INTO entries VALUES (?, ?, 0, ?)", [self.room.code, number, json.dumps(entry)]
            )
        self.socket("host").attempt("pause", paused=True)  # Its write collides, so the server catches up.

    def _seat_class(self, stage):
        host = self.socket("host")
        for role in ("player", "teammate", "spectator", "removed"):
            with self.room.socket() as door:
                door.do("enter", who=role, token=self.tokens[role])
        for person in (PLAYER, TEAMMATE):
            host.do("move_student", person=person, place=0)
        host.do("remove_student", person=REMOVED)
        if stage != "setup":
            host.do("open_turn", turn=1)
            with self.room.socket() as asker:
                asker.do("enter", who="asker", token=token())
                asker.do("choose_place", place=0)
        if stage in ("revealed", "pledging", "debrief"):
            host.do("close_turn", turn=1)
        if stage == "pledging":
            host.do("open_turn", turn=2)
        if stage == "debrief":
            host.do("debrief")


def test_the_tables_above_name_every_command():
    for listed, union in ((TABLE, Command), (CLASS, ClassCommand)):
        assert set(listed) == {command.__struct_config__.tag for command in get_args(union)}


@pytest.mark.parametrize(
    ("kind", "command"), [*(("table", each) for each in TABLE), *(("class", each) for each in CLASS)]
)
def test_each_role_may_give_exactly_its_commands(server, kind, command):
    allowed, stage, fields = (TABLE if kind == "table" else CLASS)[command]

    def attempt(scene, role, **more):
        return scene.socket(role).attempt(command, **more, **(fields(scene) if callable(fields) else fields))[
            "error"
        ]

    with Scene(server, kind, stage) as scene:
        version = scene.socket("host").sync()["version"]
        for role in ANYONE - allowed:
            assert attempt(scene, role) in ("forbidden", "bad_token"), role
        for role in ANYONE - {"player"}:
            assert attempt(scene, role, speaker=PLAYER) == "bad_token", f"{role} speaks as the player"
        assert scene.socket("host").sync()["version"] == version
    for role in allowed:
        with Scene(server, kind, stage) as scene:
            assert attempt(scene, role) is None, role


@pytest.mark.parametrize(
    ("kind", "stage", "method", "route", "allowed"),
    [
        ("table", "lobby", "POST", "{path}/start", HOST),
        ("table", "playing", "POST", "{path}/actions", TEAM),
        ("table", "playing", "GET", "{path}/state", ANYONE - {"removed", "foreigner"}),
        ("table", "lobby", "GET", "/client/games/frio/lesson", ANYONE),
        ("table", "over", "GET", "/client/tables/{code}/review/1?seat=0", TEAM),
        ("table", "over", "POST", "/client/tables/{code}/play-on/1?step=1", ANYONE),
        ("table", "playing", "GET", "/client/tables/{code}/rulebook", ANYONE),
        ("table", "lobby", "GET", "/client/tables/{code}/content", HOST),
        ("table", "lobby", "GET", "/client/tables/{code}/content/files.csv", HOST),
        ("table", "lobby", "GET", "/client/owner/tables", set()),
        ("table", "lobby", "POST", "/client/owner/tables/{code}/host", set()),
        *(
            ("class", "revealed", method, f"{{path}}/{route}", HOST)
            for method, route in map(str.split, ["POST roster", "GET ledgers", "GET handouts", "POST delete"])
        ),
        ("class", "revealed", "GET", "{path}/export/decisions.csv", HOST),
    ],
)
def test_each_role_may_use_exactly_its_routes(server, kind, stage, method, route, allowed):
    def attempt(scene, role):
        body = {"json": {"id": "1", **first_move(scene)}} if "actions" in route else {"content": "Ann Lee"}
        url = route.format(path=scene.room.path, code=scene.room.code)
        return server.http.request(method, url, headers=bearer(scene.tokens[role]), **body).status_code

    with Scene(server, kind, stage) as scene:
        for role in ROLES:
            if role not in allowed:
                assert attempt(scene, role) in (401, 403), role
            elif method == "GET":
                assert attempt(scene, role) == 200, role
    for role in allowed if method != "GET" else ():  # A change needs a room that nobody has changed yet.
        with Scene(server, kind, stage) as scene:
            assert attempt(scene, role) == 200, role


def test_only_the_owner_may_use_the_workshop(server):
    bench, run = Bench(server, "torrent"), token()
    modules = run_routes, played_routes, draft_routes, variant_routes
    listed = [route for module in modules for route in module.router.routes]
    parts = {
        "variant": bench.id,
        "run": run,
        "name": "plan.json",
        "game": "torrent",
        "form": "csv",
        "number": 1,
    }
    with Scene(server, "table", "lobby") as scene:
        for route in listed:
            (method,) = route.methods
            url = "/client/workshop" + route.path.format(**parts)
            for role in ROLES:
                refusal = server.http.request(method, url, headers=bearer(scene.tokens[role]))
                assert refusal.status_code == 401, (role, url)
            if route.path != "/records":  # That would start a process, and a browser test asks for it.
                answer = server.http.request(method, url, headers=bearer(server.owner_key))
                assert answer.status_code in (200, 400, 404), url
                assert "nothing at this address" not in answer.text


def test_only_a_host_in_the_lobby_may_pick_a_variant(own_server):
    bench = Bench(own_server, "rivendell")
    for stage in ("lobby", "playing"):
        with Scene(own_server, "table", stage) as scene:
            path = f"/client/tables/{scene.room.code}/variants"
            for role in ROLES:
                for method, url in ("GET", path), ("POST", f"{path}/{bench.id}"):
                    status = own_server.http.request(
                        method, url, headers=bearer(scene.tokens[role])
                    ).status_code
                    assert status in (
                        (401, 403) if role != "host" else (200,) if stage == "lobby" else (409,)
                    ), role
