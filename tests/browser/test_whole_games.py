"""Every game and a class are played to their end by taps, and must make exactly the moves that were meant.

The usual run plays short games on a 360 px phone with weak Wi-Fi, and doubles every tap. With
PARLEY_WHOLE_GAMES=1 they have their usual length and are served by `scripts/serve`. They are then played with
single taps on a good link as well, and also in Firefox if `geckodriver` is on the path.
"""

import csv
import os
import shutil
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

import parley
from benchmarks.relay import WEAK_WIFI, Relay
from parley.engine.registry import find_game
from parley.tables.table import Table
from tests.support.devices import LAN_NAME, PHONE, SIDEWAYS, TABLET
from tests.support.engines import PlaywrightScreen, firefox_screen, webkit_screen
from tests.support.fingers import Finger, Keys
from tests.support.hands import NAMES, TAPS
from tests.support.scripted import catch_up
from tests.support.server import RemoteClass, Server, eventually

ROOT = Path(__file__).parents[2]
IN_FULL = "PARLEY_WHOLE_GAMES" in os.environ
MOTION = "no-preference" if IN_FULL else "reduce"  # Drawing animations without a graphics card is slow.
SHORT = {
    "torrent": {"rounds_per_seat": 1},
    "frio": {"turns": 2},
    "pride": {
        "numbers": {"board.spaces": 16, "board.ranchers": [7], "board.card_spaces": [2, 4, 6, 8, 10, 12]}
    },
    "season": {"numbers": {"season.rules.last_round": 3}},
    "corporation": {"rounds": 3, "numbers": {"starting_cash": 600}},
    "rivendell": {"max_rounds": 3, "council_round": 2},
    "bazaar": {"rounds": 2},
}
ENGINES = ["chromium", "webkit", *(["firefox"] if IN_FULL and shutil.which("geckodriver") else [])]
pytestmark = pytest.mark.timeout(1800 if IN_FULL else 240)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    folder, env = tmp_path_factory.mktemp("home"), {"PYTHONPATH": str(ROOT / "tests" / "fixtures" / "plugin")}
    script = {"serve": [sys.executable, str(ROOT / "scripts" / "serve")]} if IN_FULL else {}
    with Server(folder, env=env, **script) as running:
        yield running


class Evening:
    """Opens devices in one engine. A careless phone doubles every tap, and is on weak Wi-Fi."""

    def __init__(self, server, devices, stack, engine, is_careless):
        self._server, self._devices, self._stack = server, devices, stack
        self._engine, self._is_careless, self.screens = engine, is_careless, []

    def open(self, size, path, storage):
        is_careless = self._is_careless and size == PHONE
        relay = self._stack.enter_context(Relay(self._server.port, WEAK_WIFI if is_careless else None))
        origin = f"http://{LAN_NAME if self._engine == 'chromium' else '127.0.0.1'}:{relay.port}"
        if self._engine == "chromium":
            screen = PlaywrightScreen(self._devices.open(size, "about:blank", MOTION))
        else:
            opening = webkit_screen if self._engine == "webkit" else firefox_screen
            screen = self._stack.enter_context(opening(size, MOTION))
        screen.goto(f"{origin}/assets/none")
        screen.evaluate("kept => Object.assign(localStorage, kept) && null", storage)
        screen.goto(origin + path)
        self.screens.append(screen)
        return Finger(screen, is_careless)

    def keep_pictures(self, name):
        if folder := os.environ.get("PARLEY_SCREENSHOTS"):
            for number, screen in enumerate(self.screens):
                screen.screenshot(Path(folder) / f"{self._engine}-{name}-{number}.png")


@pytest.fixture(
    params=[(e, c) for e in ENGINES for c in ("careless", "careful")[: 1 + IN_FULL]], ids="-".join
)
def evening(request, home, devices):
    engine, manner = request.param
    with ExitStack() as stack:
        yield (opened := Evening(home, devices, stack, engine, manner == "careless"))
        assert not [
            fault for screen in opened.screens for fault in screen.evaluate("() => window.faults ?? []")
        ]


def started(home, name, **changes):
    game, edition = ("pride", {"edition": "season"}) if name == "season" else (name, {})
    about = find_game(game).about
    options = (about.recommended if name == "corporation" else {}) if IN_FULL else SHORT[name]
    table = home.table(about.min_seats, NAMES, game, **edition, **options | changes)
    with table.socket(table.host_token) as host:
        host.do("set_pace", pace="instant")
        host.do("start")
    return game, table


def play_through(game, table, finger, midway=lambda: None):
    home = table.server
    stored, bot, meant = Table(table.code), parley.make_bot("steady", game, 1), []

    def made():
        play = catch_up(stored, home).play
        steps = zip(play.match.steps, play.movers, strict=True)
        return [(step.seat, step.action) for step, mover in steps if mover == "person"]

    def bots_are_done():
        return len(made()) >= len(meant) and set(stored.play.match.to_act) <= table.tokens.keys()

    while eventually(bots_are_done) and (match := stored.play.match).to_act:
        assert made() == meant
        finger.wait_for("", f"[data-step='{len(match.steps)}']")
        is_curtain_down = finger.text(".curtain") is not None
        goes_on = not is_curtain_down and meant and meant[-1][0] in match.to_act
        seat = meant[-1][0] if goes_on else match.to_act[0]
        if is_curtain_down:
            finger.press(f"I am {NAMES[seat]}: show my hand")
        if len(meant) == 6:
            midway()
        meant.append((seat, action := bot.choose(match.observe(seat))))
        TAPS[game](finger, parley.to_json(action), match, seat)
    assert made() == meant
    assert not stored.lines_said  # A take-back or a hint would have left a line.


@pytest.mark.usefixtures("plugin")
@pytest.mark.parametrize("name", SHORT)
@pytest.mark.long
def test_a_game_on_a_passed_phone(home, evening, name):
    """With two hands on one phone, something new appears under the finger after nearly every tap."""
    game, table = started(home, name)
    seats = {f"parley.{table.code}.seats": " ".join(table.tokens.values())}
    board = evening.open(TABLET, f"/t/{table.code}/screen", {})
    finger = evening.open(PHONE, f"/t/{table.code}", seats)
    play_through(game, table, finger, midway=lambda: evening.keep_pictures(name))
    for device in (finger, board):
        device.wait_for("", "[aria-label=Scores]")
        device.wait_for("Step through")
    evening.keep_pictures(f"{name}-end")


@pytest.mark.parametrize("name", [name for name in SHORT if name != "bazaar"])
def test_a_game_by_keyboard_alone_on_a_phone_held_sideways(home, devices, name):
    game, table = started(home, name, **({"max_rounds": 2} if name == "rivendell" else {}))
    phone = devices.at_table(SIDEWAYS, table, *table.tokens)
    play_through(game, table, keys := Keys(PlaywrightScreen(phone)))
    keys.wait_for("", "[aria-label=Scores]")


def test_a_class(home, evening):
    lecture, turns = RemoteClass(home), 8 if IN_FULL else 2
    with lecture.console() as console:
        settings = {**console.snapshot["console"]["plan"]["settings"], "conditions": [{"turns": turns}]}
        console.do("configure", settings=settings)
    hosting = {f"parley.{lecture.code}.host": lecture.host_token}
    projector = evening.open(TABLET, f"/c/{lecture.code}/projector", hosting)
    instructor = evening.open(PHONE, f"/c/{lecture.code}/console", hosting)
    student = evening.open(PHONE, f"/c/{lecture.code}", {})
    student.tap(selector="input")
    student.screen.type("Ada")
    student.press("Join")
    student.press("Place me anywhere")
    student.wait_for("Waiting for the instructor")
    meant = [(turn % 2, 1 - turn % 2) if turn else (1, 2) for turn in range(turns)]
    for turn, (defense, road) in enumerate(meant, 1):
        instructor.press(f"Open turn {turn}")
        student.wait_for("Decide with your team")
        assert student.screen.evaluate("() => document.title").startswith("Your turn")
        student.step_up("More defense", defense)
        student.step_up("More road", road)
        student.press("We are ready")
        projector.wait_for(f"Turn {turn}: 1 of 1 ready")
        evening.keep_pictures("class")
        instructor.press("Reveal now")
        projector.wait_for(f"Turn {turn} revealed")
    instructor.press("Start the debrief")
    student.press("Debrief")
    for device in (student, projector):
        device.wait_for("Who paid, and when?")
    evening.keep_pictures("class-end")
    rows = csv.DictReader(lecture.request("GET", "export/decisions.csv").text.splitlines())
    assert [(int(row["defense"]), int(row["road"])) for row in rows if row["decision"] == "made"] == meant
