"""A plugin's rules raise at a live table. It says so once, and the host can try again or end the game."""

import contextlib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.devices import PHONE, TABLET, button, review
from tests.support.server import Server, bearer

PLUGINS = Path(__file__).parents[1] / "fixtures" / "plugin"
BID = {"type": "bid", "coins": 1}
TOLD = "The rules of Brittle failed with KeyError (brittle.py, line "
SECRET = "the ace of spades"


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("brittle"), env={"PYTHONPATH": str(PLUGINS)})
    running.start()
    yield running
    running.kill()


@contextlib.contextmanager
def broken(server, method):
    """The block must lead to just one traceback in the log."""
    switch, earlier = server.folder / f"{method}.broken", len(server.output)
    switch.touch()
    try:
        yield
    finally:
        switch.unlink()
    assert server.output[earlier:].count("Traceback") == 1
    assert SECRET in server.output[earlier:]


def bid(socket):
    return socket.attempt("move", prompt=socket.snapshot["you"]["hands"][0]["prompt"], action=BID)


@pytest.mark.parametrize(
    ("method", "command"),
    [
        ("apply", {"type": "set_bot", "seat": 1, "bot": "steady"}),
        ("interjectors", {"type": "set_bot", "seat": 0, "bot": "steady"}),
        ("timeout_action", {"type": "set_clock", "seconds": 1}),
        ("view", {"type": "say", "text": "Hello"}),
        ("guide", {"type": "say", "text": "Hello"}),
    ],
)
def test_the_table_halts_and_the_host_tries_again(home, method, command):
    table = home.table(2, ["Ann", "Bo"], "brittle", start=True, rounds=1)
    with table.socket(table.host_token) as host, table.socket(table.tokens[0]) as ann:
        host.do("set_pace", pace="instant")
        assert bid(ann)["error"] is None
        with broken(home, method):
            host.do(**command)
            halt = ann.until(lambda snapshot: snapshot["halt"])["halt"]
            assert halt["reason"].startswith(TOLD)
            with table.socket(table.tokens[1]) as latecomer:
                assert latecomer.snapshot["halt"] == halt
            state = home.http.get(f"{table.path}/state")
            assert (state.status_code, state.json()["message"]) == (500, halt["reason"])
            assert ann.attempt("retry")["error"] == "forbidden"
        assert SECRET not in "".join(ann.heard)
        host.do("retry")
        host.do("set_bot", seat=1, bot="steady")
        assert ann.until(lambda snapshot: snapshot["status"] == "over")["position"]["result"]
    record = home.http.get(f"{table.path}/record").json()
    assert record["steps"][0]["action"] == BID


def test_a_device_that_cannot_be_told_the_story_is_told_why(home):
    table = home.table(2, ["Ann", "Bo"], "brittle", start=True)
    for seat in (0, 1):
        table.act(seat, BID).raise_for_status()
    with broken(home, "tell"), table.socket() as screen:
        assert screen.snapshot["halt"]["reason"].startswith(TOLD)


def test_a_script_that_cannot_be_shown_the_game_is_told_why(home):
    table = home.table(2, ["Ann", "Bo"], "brittle", start=True)
    with broken(home, "view"):
        refused = home.http.get(f"{table.path}/state", headers=bearer(table.tokens[0]))
        assert (refused.status_code, refused.json()["error"]) == (500, "rules_failed")


@pytest.mark.parametrize("method", ["apply", "ending"])
def test_a_persons_move_is_refused_and_the_game_goes_on(home, method):
    table = home.table(2, ["Ann", "Bo"], "brittle", start=True, rounds=1)
    table.act(1, BID).raise_for_status()
    with table.socket(table.tokens[0]) as ann:
        with broken(home, method):
            assert bid(ann)["message"].startswith(TOLD)
        assert bid(ann)["error"] is None
        assert ann.snapshot["status"] == "over"


def test_a_game_that_cannot_be_set_up_stays_in_its_lobby(home):
    table = home.table(2, ["Ann", "Bo"], "brittle")
    with broken(home, "setup"):
        assert table.start().json()["message"].startswith(TOLD)
    assert table.start().is_success


def test_the_host_tries_again_in_vain_and_ends_the_game(home, devices):
    table = home.table(2, ["Ann"], "brittle")
    with broken(home, "apply"):
        table.start().raise_for_status()
        phone, screen = devices.at_table(PHONE, table, 0), devices.at_table(TABLET, table, host=True)
        expect(phone.get_by_text("The host can try again or end the game.")).to_be_visible()
        expect(screen.get_by_text(TOLD)).to_be_visible()
    review(screen, "halted-host", must_fit=True)
    with table.socket() as onlooker, broken(home, "apply"):
        first = onlooker.snapshot["version"]
        button(screen, "Try again").click()
        onlooker.until(lambda snapshot: snapshot["halt"] and snapshot["version"] > first)
    button(screen, "End the game").click()
    button(screen, "Yes, do it").click()
    expect(phone.get_by_text("The game has stopped")).to_have_count(0)
    assert table.state()["status"] == "lobby"
