import sys
from pathlib import Path

import pytest

from tests.support.server import Server

SOURCE = """
class Hoarder:
    parley_games = ["torrent"]

    def choose(self, observation):
        if observation.view.phase == "prefer":
            return {"type": "prefer", "kinds": ["video", "document"]}
        return observation.legal_actions[-1]

class Confused:
    def choose(self, observation):
        return "pass"

class Needy(Hoarder):
    def __init__(self):
        open("no-such-model.zip")

class Lost(Hoarder):
    parley_games = ["chess"]
"""


def notices(snapshot):
    return [line["text"] for line in snapshot["chat"] if "bot" in line["text"]]


def test_the_owners_bot_is_offered_plays_and_is_replaced_once_it_is_gone(tmp_path):
    (tmp_path / "mine.py").write_text(SOURCE)
    with Server(tmp_path, "--bot", "hoarder=mine:Hoarder", "--bot", "confused=mine:Confused") as server:
        offered = {game["about"]["id"]: game["bots"] for game in server.http.get("/client/games").json()}
        assert offered["torrent"] == ["steady", "random", "search", "hoarder", "confused"]
        assert offered["pride"][-2:] == ["search", "confused"]
        finished, saved = server.table(names=["Ann"]), server.table(names=["Ann"])
        with finished.socket(finished.host_token) as host:
            for name in ("mine:Hoarder", "mine:Needy"):
                assert host.attempt("set_bot", seat=1, bot=name)["error"] == "bad_request"
            host.do("set_bot", seat=1, bot="hoarder")
            host.do("set_bot", seat=2, bot="confused")
        finished.start()
        assert finished.play_until()["view"]["preferences"][1] == ["video", "document"]
        with finished.socket(finished.host_token) as host:
            (notice,) = notices(host.snapshot)
            assert notice.startswith("The confused bot could not choose")
        assert "The confused bot failed in torrent" in server.output
        assert "hoarder" not in server.output
        (tmp_path / "output.txt").write_text("")
        with saved.socket(saved.host_token) as host:
            host.do("set_bot", seat=1, bot="hoarder")
        saved.start()
        saved.play_until(lambda state: state["view"]["round"] == 2)

    with Server(tmp_path) as server:
        saved = saved.through(server)
        with saved.socket(saved.host_token) as host:
            assert notices(host.until(notices)) == [
                "This server no longer offers the hoarder bot, so a normal bot plays for Sprocket."
            ]
            assert host.snapshot["seats"][1]["bot"] == "steady"
        assert saved.play_until()["view"]["preferences"][1] == ["video", "document"]


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["mine:Hoarder"], "allows NAME=module:Class"),
        (["a b=mine:Hoarder"], "allows NAME=module:Class"),
        (["x=mine"], "allows NAME=module:Class"),
        (["x=absent:Hoarder"], "No module named 'absent'"),
        (["x=mine:Needy"], "no-such-model.zip"),
        (["x=os:getcwd"], "choose(observation)"),
        (["x=mine:Lost"], "not ['chess']"),
        (["steady=mine:Hoarder"], "no other bot has"),
        (["Hard=mine:Hoarder"], "no other bot has"),
        (["x=mine:Hoarder", "X=mine:Confused"], "no other bot has"),
    ],
)
def test_a_bad_flag_is_refused_before_the_server_starts(shell, monkeypatch, flags, words):
    Path("mine.py").write_text(SOURCE)
    monkeypatch.setattr("parley.cli.serve.start_serving", lambda *_: None)
    message = shell.error("serve", "--db", "parley.db", *(f"--bot={flag}" for flag in flags))
    sys.modules.pop("mine", None)
    assert "--bot allows" in message
    assert words in message
