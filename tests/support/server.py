"""A real `parley serve` process on loopback, and clients for it."""

import copy
import json
import os
import re
import subprocess
import sys
import time
import uuid
from collections import deque

import httpx
from websockets.sync.client import connect

from benchmarks.follower import Follower
from tests.support.forking import Forked

PARLEY = [sys.executable, "-m", "parley"]
PATIENCE = 60
OWNER_KEY = "the-owners-key-for-all-servers"

# Python's own complaint, from a bots' process whose server we killed between starting it and briefing it.
_STILLBORN = re.compile(r'Traceback.*\n.*"<string>".*\n(.*spawn\.py.*\n(    .*\n)+)+EOFError')


def eventually(probe):
    """Waits until the probe returns something true, and returns that."""
    start = time.monotonic()
    while not (found := probe()):
        waited = time.monotonic() - start
        assert waited < PATIENCE, "It never happened."
        time.sleep(min(0.02 + waited / 4, 0.2))  # Asking often slows what it waits for.
    return found


def run_parley(*arguments, env=None, command=PARLEY):
    return subprocess.run(
        [*command, *map(str, arguments)],
        capture_output=True,
        env={**os.environ, **(env or {})},
        encoding="utf-8",
        errors="replace",
        timeout=PATIENCE,
    )


def waiting_for_hosts(milliseconds):
    """The command for a server whose players wait that long for a host, in place of two minutes."""
    patch = f"import parley.tables.hosting as hosting; hosting.HOST_WAIT_MS = {milliseconds}"
    return [sys.executable, "-c", f"{patch}; from parley.cli.main import main; main()"]


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


class Server:
    def __init__(self, folder, *flags, command=PARLEY, env=None, port=0, database=None, serve=None):
        folder.mkdir(exist_ok=True)
        self.folder, self.port = folder, port
        self.database = database or folder / "parley.db"
        self._serve, self._flags = serve or [*command, "serve"], flags
        self._env = {**os.environ, "CI": "true", **(env or {})}
        if isinstance(database, str):  # or it would keep a key in the real data folder
            self._env["PARLEY_OWNER_KEY"] = OWNER_KEY
        # Python itself reads some variables as it starts, which is too early for a fork.
        self._may_fork = self._serve == [*PARLEY, "serve"] and not env and "PYTHONPATH" not in os.environ
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        assert "Traceback" not in _STILLBORN.sub("", self.output), self.output
        # A live table plays a random move for a bot that fails, so only the log can show it.
        assert not re.search("bot failed|bot chose an illegal", self.output), self.output

    @property
    def output(self):
        return (self.folder / "output.txt").read_text("utf-8", errors="replace")

    @property
    def owner_key(self):
        return self._env.get("PARLEY_OWNER_KEY") or self.database.with_name("owner.key").read_text().strip()

    def start(self):
        flags = ["--host", "127.0.0.1", "--port", str(self.port), "--db", str(self.database), *self._flags]
        env = {name: value for name, value in self._env.items() if value is not None}
        with (self.folder / "output.txt").open("ab") as output:
            earlier = len(self.output)
            if self._may_fork:
                self.process = Forked(["serve", *flags], self.folder / "output.txt", env, self.folder)
            else:
                self.process = subprocess.Popen(
                    [*self._serve, *flags], stdout=output, stderr=output, env=env, cwd=self.folder
                )

        def announced():
            assert self.process.poll() is None, self.output
            return re.search(
                r"(?:http://127.0.0.1:(?=\d+/owner)|Serving on port )(\d+)", self.output[earlier:]
            )

        self.port = int(eventually(announced)[1])
        self.url = f"http://127.0.0.1:{self.port}"
        self.reconnect()

    def reconnect(self):
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False, verify=False)
        self.http.get("/healthz").raise_for_status()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.http.close()

    def restart(self, same_port=True):
        self.kill()
        self.port = self.port if same_port else 0
        self.start()

    def table(self, seats=3, names=(), game="torrent", start=False, **options):
        created = self.http.post("/api/tables", json={"game": game, "seats": seats, "options": options})
        table = RemoteTable(self, **created.raise_for_status().json())
        for name in names:
            table.join(name).raise_for_status()
        if start:
            table.start().raise_for_status()
        return table


class RemoteTable:
    def __init__(self, server, code, host_token):
        self.server, self.code, self.host_token = server, code, host_token
        self.path = f"/api/tables/{code}"
        self.tokens = {}

    def join(self, name):
        response = self.server.http.post(f"{self.path}/join", json={"name": name})
        if response.is_success:
            self.tokens[response.json()["seat"]] = response.json()["token"]
        return response

    def start(self):
        return self.server.http.post(f"{self.path}/start", headers=bearer(self.host_token))

    def state(self, seat=None):
        response = self.server.http.get(f"{self.path}/state", headers=bearer(self.tokens.get(seat)))
        return response.raise_for_status().json()

    def act(self, seat, action, prompt=None, id=None):
        body = {
            "prompt": prompt or self.state(seat)["prompt"],
            "id": id or uuid.uuid4().hex,
            "action": action,
        }
        return self.server.http.post(f"{self.path}/actions", json=body, headers=bearer(self.tokens[seat]))

    def play_until(self, done=lambda state: state["result"]):
        """Plays each joined seat's first legal action."""

        def step():
            while not done(state := self.state()):
                if not (waiting := [seat for seat in state["to_act"] if seat in self.tokens]):
                    return None
                self.act(waiting[0], self.state(waiting[0])["legal_actions"][0]).raise_for_status()
            return state

        return eventually(step)

    @property
    def socket_url(self):
        return f"ws://127.0.0.1:{self.server.port}/client/tables/{self.code}/socket"

    def socket(self, *tokens):
        return Socket(self.socket_url, tokens)

    def through(self, server):
        """The same table and people, by way of another server."""
        twin = copy.copy(self)
        twin.server = server
        return twin


class RemoteClass:
    def __init__(self, server, rehearsal=False):
        created = (
            server.http.post("/client/classes", params={"rehearsal": rehearsal}).raise_for_status().json()
        )
        self.server, self.code, self.host_token = server, created["code"], created["host_token"]
        self.path = f"/client/classes/{self.code}"

    def socket(self, *tokens, **options):
        return Socket(f"ws://127.0.0.1:{self.server.port}{self.path}/socket", tokens, **options)

    def console(self):
        return self.socket(self.host_token, console=True)

    def request(self, method, route, **options):
        """As the instructor."""
        return self.server.http.request(
            method, f"{self.path}/{route}", headers=bearer(self.host_token), **options
        )


class Socket(Follower):
    """Speaks to a table or a class as the browser does."""

    def __init__(self, url, tokens, console=False, **connection):
        super().__init__()
        self._connecting = connect(url, **{"proxy": None, "max_queue": None, **connection})
        self._hello = {"type": "hello", "tokens": list(tokens), "console": console}
        self._unread = deque()
        self.heard = []
        """Every message so far, as JSON."""

    def __enter__(self):
        self.raw = self._connecting.__enter__()
        self.raw.send(json.dumps(self._hello))
        self.first = self.receive()
        return self

    def __exit__(self, *details):
        self._connecting.__exit__(*details)

    def receive(self, kind=None):
        while True:
            while not self._unread:
                self._unread += self.read(self.raw.recv(PATIENCE))
            message = self._unread.popleft()
            self.heard.append(json.dumps(message, ensure_ascii=False))
            if message["type"] == "update":
                self.snapshot = copy.deepcopy(self.snapshot)  # Tests keep earlier ones to compare.
                self.apply(json.loads(self.heard[-1]))
            if kind in (None, message["type"]):
                return message

    def until(self, holds):
        while not holds(self.snapshot):
            self.receive()
        return self.snapshot

    def sync(self):
        self.raw.send(json.dumps({"type": "ping", "version": self.snapshot["version"]}))
        self.receive("pong")
        return self.snapshot

    def whole_story(self):
        while self.has_earlier:
            self.raw.send(json.dumps({"type": "ask_earlier"}))
            self.receive("pong")
        return self.story

    def _speaker(self):
        if "you" in self.snapshot:
            return next(iter(self.snapshot["you"]["people"]), None)
        return self.snapshot["me"] and self.snapshot["me"]["id"]

    def attempt(self, type, id=None, speaker=None, **fields):
        person = speaker or self._speaker()
        command = {"type": type, **fields}
        self.raw.send(
            json.dumps({"type": "send", "id": id or uuid.uuid4().hex, "person": person, "command": command})
        )
        return self.receive("answer")

    def do(self, type, **fields):
        answer = self.attempt(type, **fields)
        assert answer["error"] is None, answer
