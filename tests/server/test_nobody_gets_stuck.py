"""A seeded evening on a real server, in which everything goes wrong. After each step, nobody may be stuck.

PARLEY_FUZZ multiplies the number of evenings.
"""

import os
import random
import sqlite3
import uuid
from collections import Counter
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import psutil
import pytest

from tests.support.server import Server, bearer, waiting_for_hosts
from tests.tables.ways_back import Stranded

EVENINGS = 3 * int(os.environ.get("PARLEY_FUZZ", 1))
STEPS_AN_EVENING = 50
NAMES = "Hana", "Ann", "Bo", "Cleo", "Dev"
GAMES = "bazaar", "bazaar", "torrent", "frio", "pride"


class NotNow(Exception):
    """The step cannot be taken in this position."""


def require(condition):
    if not condition:
        raise NotNow


class Browser:
    def __init__(self, evening, *tokens):
        self.table, self.tokens, self.names = evening.table, list(tokens), []
        self._stack, self.socket = evening.enter_context(ExitStack()), None
        self.open()

    def open(self):
        self.close()
        self.socket = self._stack.enter_context(self.table.socket(*self.tokens))

    def close(self):
        self._stack.close()
        self.socket = None

    @property
    def seen(self):
        return self.socket.sync()

    def new_token(self):
        self.tokens.append(uuid.uuid4().hex)
        return self.tokens[-1]

    def press(self, type, **fields):
        """Bots, clocks and a returning host act meanwhile, so a press may be refused."""
        require(self.socket.attempt(type, **fields)["error"] is None)


class Evening(ExitStack):
    def __init__(self, server, seed):
        super().__init__()
        self.server, self.chance, self.table = server, random.Random(seed), server.table(game="bazaar")
        self.browsers = [Browser(self, self.table.host_token)]
        self.done = Counter()

    def pick(self, choices):
        require(choices := list(choices))
        return choices[int(self.chance.random() * len(choices))]

    def online(self, *wanted):
        """Any open browser whose snapshot says these things of it."""
        found = (each for each in self.browsers if each.socket)
        return self.pick(each for each in found if all(each.seen["you"][key] for key in wanted))

    def new_browser(self):
        self.browsers.append(Browser(self))
        return self.browsers[-1]

    def open_as_host(self, browser):
        route = f"/client/owner/tables/{self.table.code}/host"
        browser.tokens.append(self.server.http.post(route, headers=bearer(self.server.owner_key)).json())
        browser.open()

    def step(self):
        while True:
            name = self.pick([*STEPS, *["do_join", "do_start", "do_ask_for_own_place", "do_answer"] * 2])
            with suppress(NotNow):
                getattr(self, name)()
                self.done[name] += 1
                return

    def do_join(self):
        name = self.pick(without(NAMES, [name for each in self.browsers for name in each.names]))
        browser = self.online() if self.chance.random() < 0.3 else self.new_browser()
        browser.socket.do("join", name=name, token=browser.new_token(), may_add_seat=True, may_wait=True)
        browser.names.append(name)

    def do_leave(self):
        person = self.pick(members(browser := self.online("people")))
        browser.socket.do("remove", person=person["id"], speaker=person["id"])
        browser.names.remove(person["name"])

    def do_go_offline(self):
        self.online().close()

    def do_come_back(self):
        self.pick(each for each in self.browsers if not each.socket).open()

    def do_clear_browser(self):
        browser = self.pick(each for each in self.browsers if each.tokens)
        browser.tokens = []
        browser.open()

    def do_ask_for_own_place(self):
        browser = self.online()
        require(lost := without(browser.names, [person["name"] for person in mine(browser)]))
        for person in browser.seen["people"]:
            if person["name"] in lost and not is_claim(person):
                browser.socket.do("reclaim", person=person["id"], token=browser.new_token())

    def do_answer(self):
        browser = self.online()
        person = self.pick(each for each in browser.seen["people"] if (each["request"] or {}).get("your_say"))
        allow = self.chance.random() < 0.8
        browser.press("admit", person=person["id"], allow=allow, speaker=person["request"]["speaker"])

    def do_move_to_another_device(self):
        person = self.pick(members(old := self.online("people")))
        ticket, hosts, mover = uuid.uuid4().hex, old.seen["you"]["hosts"], person["id"]
        old.socket.do("issue_ticket", person=mover, ticket=ticket, with_controls=hosts, speaker=mover)
        new = self.new_browser()
        new.socket.do("redeem_ticket", ticket=ticket, token=new.new_token())
        old.names.remove(person["name"])
        new.names.append(person["name"])
        assert new.seen["you"]["hosts"] == hosts

    def do_change_host(self):
        host = self.online("hosts")
        person = self.pick(each for each in host.seen["people"] if not is_claim(each))
        host.socket.do("share_host", person=person["id"], hosts=not person["hosts"])

    def do_open_as_host(self):
        require(self.chance.random() < 0.3)
        self.open_as_host(self.online())

    def do_take_the_controls(self):
        socket = self.online("may_ask_for_controls").socket
        socket.do("ask_for_controls")
        socket.until(lambda seen: "asked" not in [person["controls"] for person in seen["people"]])

    def do_change_game(self):
        self.online("has_controls").press("choose_game", game=self.pick(GAMES))

    def do_start(self):
        browser = self.online("has_controls")
        browser.press("set_pace", pace="instant")
        browser.press("rematch" if browser.seen["status"] == "over" else "start")

    def do_drop_a_seat(self):
        self.online("has_controls").press("drop_seat", seat=0)

    def do_pause(self):
        self.online("has_controls").press("pause", paused=self.chance.random() < 0.5)

    def do_hand_a_seat_to_a_bot(self):
        self.online("has_controls").press("set_bot", seat=self.pick(range(2)), bot="steady")

    def do_let_a_clock_run_out(self):
        browser = self.online("has_controls")
        require(browser.seen["status"] == "playing" and not self.done["do_let_a_clock_run_out"])
        browser.press("set_clock", seconds=1)
        browser.press("pause", paused=False)
        browser.socket.until(lambda seen: seen["status"] == "over" or "Time ran out" in str(seen["chat"]))

    def do_move(self):
        hand = self.pick((browser := self.online("hands")).seen["you"]["hands"])
        browser.press(
            "move", prompt=hand["prompt"], action=self.pick(hand["legal_actions"]), speaker=hand["person"]
        )

    def do_kill_the_bots(self):
        require(not self.done["do_kill_the_bots"])  # Each new process takes half a second to start.
        require(processes := psutil.Process(self.server.process.pid).children())
        for process in processes:
            process.kill()

    def check(self, ways):
        with closing(sqlite3.connect(self.server.database)) as database:
            query = "SELECT body FROM entries WHERE code = ? ORDER BY number"
            rows = database.execute(query, [self.table.code])
            log = [body for (body,) in rows]
        present = [each.tokens for each in self.browsers if each.socket]
        for browser in self.browsers:
            if browser.socket:
                held = {person["id"]: person["name"] for person in mine(browser)}
                assert {held[hand["person"]] for hand in browser.seen["you"]["hands"]} <= set(browser.names)
            for name in browser.names:
                stranded = Stranded(log, name, browser.tokens, present)
                ways[stranded.get_back()] += 1
                stranded.get_a_seat()
        with suppress(NotNow):
            browser = self.pick(each for each in self.browsers if each.names)
            stranded = Stranded(log, browser.names[0], browser.tokens, present)
            stranded.get_back()
            stranded.finish_the_game()

    def finish_for_real(self):
        self.open_as_host(last := self.new_browser())
        for type, fields in (("set_pace", {"pace": "instant"}), ("start", {}), ("pause", {"paused": False})):
            last.socket.attempt(type, **fields)
        for seat in range(len(last.seen["seats"])):
            last.socket.attempt("set_bot", seat=seat, bot="steady")
        last.socket.until(lambda seen: seen["status"] == "over")


STEPS = [name for name in vars(Evening) if name.startswith("do_")]


def without(names, others):
    return [name for name in names if name not in others]


def is_claim(person):
    return bool(person["request"] and person["request"]["replaces"])


def mine(browser):
    seen = browser.seen
    return [person for person in seen["people"] if person["id"] in seen["you"]["people"]]


def members(browser):
    return [person for person in mine(browser) if not is_claim(person)]


@pytest.mark.long
def test_after_any_step_everyone_has_a_way_to_her_seat_and_the_game_can_be_finished(tmp_path, plugin):
    done, ways = Counter(), Counter()
    env = {"PYTHONPATH": str(Path(__file__).parents[1] / "fixtures" / "plugin")}
    with Server(tmp_path, command=waiting_for_hosts(20), env=env) as server:
        # Dice and timing differ from run to run, so it goes on until it has met every step and every way.
        for seed in range(EVENINGS + 15):
            with Evening(server, seed) as evening:
                for _ in range(STEPS_AN_EVENING):
                    evening.step()
                    evening.check(ways)
                evening.finish_for_real()
                done += evening.done
            if not (missed := {*STEPS, *Stranded.WAYS} - {*done, *ways}) and seed + 1 >= EVENINGS:
                break
    assert not missed
