"""People play on, through whichever server answers, while servers and the database are killed under them."""

import csv
import io
import itertools
import json
import random
import threading
import time
import uuid
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import httpx
from websockets.exceptions import WebSocketException

from parley.store.opening import open_store
from tests.support.server import PATIENCE, Socket, bearer, eventually

TURNS = 3
BROKEN = (httpx.TransportError, OSError, WebSocketException)


class Interrupted(Exception):
    """Opening a table and joining one cannot be retried, so that table is left."""


class FaultRun:
    def __init__(self, servers, postgres, seed):
        self.servers, self.postgres, self.chance = servers, postgres, random.Random(seed)
        self.http = httpx.Client(timeout=PATIENCE, trust_env=False, verify=False)
        self.stop = threading.Event()
        self.acknowledged, self.counts = [], Counter()

    def run(self, kills):
        with self.http, ThreadPoolExecutor() as threads:
            plays = [
                self.play_class,
                lambda: self.play_table("torrent", 4, 4),
                lambda: self.play_table("pride", 3, 2),
            ]
            players = [threads.submit(self.repeat, play) for play in plays]
            try:
                for number in range(kills):
                    self.kill_one(number, players)
            finally:
                self.stop.set()
            for player in players:
                player.result()
        self.check_logs()
        return self.counts

    def repeat(self, play):
        finished = False
        while not (finished and self.stop.is_set()):
            with suppress(Interrupted):
                play()
                finished = True

    def kill_one(self, number, players):
        enough = len(self.acknowledged) + self.chance.randint(5, 60)
        eventually(lambda: len(self.acknowledged) >= enough or any(player.done() for player in players))
        time.sleep(self.chance.random() / 50)
        if self.postgres and number % 5 == 1:
            self.postgres.crash()
            self.postgres.start()
            self.counts["database restarts"] += 1
        self.chance.choice(self.servers).restart(same_port=False)
        self.counts["kills"] += 1

    def once(self, method, path, token=None, body=None):
        try:
            url = random.choice(self.servers).url + path
            response = self.http.request(method, url, headers=bearer(token), json=body)
        except BROKEN:
            response = None
        if response is None or response.status_code == 503:
            time.sleep(0.02)
            raise Interrupted
        return response

    def persist(self, attempt):
        def answered():
            with suppress(Interrupted):
                return [attempt()]
            self.counts["retries"] += 1
            return None

        return eventually(answered)[0]

    def get(self, path, token=None):
        return self.persist(lambda: self.once("GET", path, token)).raise_for_status()

    def play_table(self, game, seats, people):
        created = self.once("POST", "/api/tables", body={"game": game, "seats": seats}).json()
        path = f"/api/tables/{created['code']}"
        tokens = [
            self.once("POST", f"{path}/join", body={"name": "P"}).json()["token"] for _ in range(people)
        ]
        self.once("POST", f"{path}/start", created["host_token"]).raise_for_status()
        with ThreadPoolExecutor(people) as threads:
            made = list(
                threads.map(lambda seat: self.play_seat(created["code"], seat, tokens[seat]), range(people))
            )
        steps = self.get(f"{path}/record").json()["steps"]
        assert made == [[step["action"] for step in steps if step["seat"] == seat] for seat in range(people)]
        self.counts.update({"games": 1, "moves": sum(map(len, made))})

    def play_seat(self, code, seat, token):
        path, made, spent = f"/api/tables/{code}", [], None

        def my_turn():
            state = self.get(f"{path}/state", token).json()
            assert state["prompt"] != spent, "A server has not heard of an acknowledged move."
            return (seat in state["to_act"] or state["result"]) and state

        while not (state := eventually(my_turn))["result"]:
            move = {
                "prompt": state["prompt"],
                "id": uuid.uuid4().hex,
                "action": random.choice(state["legal_actions"]),
            }
            answer = self.persist(lambda move=move: self.once("POST", f"{path}/actions", token, move))
            if answer.is_success:
                self.acknowledged.append((code, move["id"]))
                made.append(move["action"])
                spent = state["prompt"]
            else:  # a bot's card may have ended the game meanwhile
                assert self.get(f"{path}/state").json()["result"], answer.text
        return made

    def tell(self, code, token, type, /, **fields):
        """Each command goes over a new socket to any server, and is sent again until it is answered."""
        id = uuid.uuid4().hex

        def attempt():
            url = f"ws://127.0.0.1:{random.choice(self.servers).port}/client/classes/{code}/socket"
            with suppress(*BROKEN), Socket(url, [] if type == "enter" else [token]) as socket:
                answer = socket.attempt(type, id=id, **fields) if socket.snapshot else socket.first
                if answer["error"] not in ("storage_failed", "too_fast"):
                    return answer
            time.sleep(0.05)
            raise Interrupted

        assert (answer := self.persist(attempt))["error"] is None, answer
        self.acknowledged.append((code, id))
        self.counts["class commands"] += 1

    def play_class(self):
        created = self.once("POST", "/client/classes").json()
        code, host, expected = created["code"], created["host_token"], []
        tokens = [uuid.uuid4().hex for _ in range(6)]

        def arrive(place):
            self.tell(code, None, "enter", who=f"Student {place}", token=tokens[place])
            self.tell(code, tokens[place], "choose_place", place=place)

        def decide(turn, place):
            road = random.randint(0, 1) if turn == 1 else 0
            self.tell(code, tokens[place], "talk", channel="region", text=f"I say {road}.")
            self.tell(code, tokens[place], "edit_draft", turn=turn, purpose="road", amount=road)
            self.tell(code, tokens[place], "mark_ready", turn=turn, ready=True, defense=0, road=road)
            return str(turn), str(road), "made"

        with ThreadPoolExecutor(6) as threads:
            list(threads.map(arrive, range(6)))
            for turn in range(1, TURNS + 1):
                self.tell(code, host, "open_turn", turn=turn)
                expected += threads.map(decide, itertools.repeat(turn), range(6))
                self.tell(code, host, "close_turn", turn=turn)
        export = self.get(f"/client/classes/{code}/export/decisions.csv", host).content.decode("utf-8-sig")
        rows = [row for row in csv.DictReader(io.StringIO(export)) if row["island"] == "1"]
        assert [(row["turn"], row["road"], row["decision"]) for row in rows] == expected
        self.counts["classes"] += 1

    def check_logs(self):
        with closing(open_store(self.servers[0].database, visiting=True)) as store:
            stored = Counter(
                (code, json.loads(body).get("receipt", "").partition(":")[2])
                for code in {code for code, _ in self.acknowledged}
                for body in store.read(code)
            )
        assert {stored[each] for each in self.acknowledged} == {1}
