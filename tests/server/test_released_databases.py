"""Databases as released versions wrote them. Every later version must open them whole."""

import json
import shutil
from pathlib import Path

import parley
from tests.support.postgres import query
from tests.support.server import RemoteTable, Server, bearer

FIXTURES = Path(__file__).parents[1] / "fixtures" / "databases"


def test_the_first_releases_database_opens_whole(tmp_path):
    shutil.copy(FIXTURES / "0001.db", tmp_path / "parley.db")
    with Server(tmp_path) as server:
        (listed,) = server.http.get("/client/owner/tables", headers=bearer(server.owner_key)).json()
        table = RemoteTable(server, listed["table"]["code"], None)
        assert server.http.get(f"{table.path}/record").json()["names"] == ["Zoé & Dev", "Bo", "Widget"]
        table.tokens = {0: "z" * 32, 1: "b" * 32}
        assert table.state(0)["view"]["preferences"] == [["audio"], None, None]
        with table.socket() as screen:
            assert "Ahoy" in [line["text"] for line in screen.snapshot["chat"]]
        assert table.play_until()["result"]


def test_the_first_releases_class_opens_whole(tmp_path):
    shutil.copy(FIXTURES / "0001-class.db", tmp_path / "parley.db")
    with Server(tmp_path) as server:
        owner = bearer(server.owner_key)
        code = server.http.get("/client/owner/tables", headers=owner).json()[0]["table"]["code"]
        host = bearer(server.http.post(f"/client/owner/tables/{code}/host", headers=owner).json())
        decisions, participation = (
            server.http.get(f"/client/classes/{code}/export/{name}.csv", headers=host).text.splitlines()
            for name in ("decisions", "participation")
        )
    header, *rows = (FIXTURES / "0001-class.csv").read_text().splitlines()
    # Columns that are newer than the release come after its own.
    added = "corrected,class,pledges,pledged_defense,pledged_road,island_pledged_defense,island_pledged_road"
    assert decisions == [f"{header},{added}", *(f"{row},FALSE,{code},FALSE,,,," for row in rows)]
    assert participation[1:] == [
        f"{row},,FALSE,{code}" for row in ("Ada Okafor,8,TRUE,FALSE,0", "Zoé Roy,007,TRUE,TRUE,1")
    ]


def holds(found, expected):
    """Later versions may add fields."""
    if isinstance(expected, dict):
        return all(name in found and holds(found[name], value) for name, value in expected.items())
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(holds, found, expected))
    return found == expected


def test_a_table_of_every_game_opens_as_it_was_left_and_plays_on(database, tmp_path):
    if isinstance(database, str):
        query(database, (FIXTURES / "0001-every-game.sql").read_text("utf-8"))
    else:
        database.parent.mkdir()
        shutil.copy(FIXTURES / "0001-every-game.db", database)
    left = json.loads((FIXTURES / "0001-every-game.json").read_text("utf-8"))
    assert sorted({each["game"] for each in left}) == ["corporation", "frio", "pride", "rivendell", "torrent"]
    with Server(tmp_path / "server", database=database) as server:
        for each in left:
            table = RemoteTable(server, each["code"], each["host_token"])
            table.tokens = dict(enumerate(each["tokens"]))
            state = table.state(each["seat"])
            assert holds(state, each["state"]), each["game"]
            if state["result"]:
                record = server.http.get(f"{table.path}/record").json()
                assert parley.replay(record).result.scores == state["result"]["scores"]
            else:
                table.act(each["seat"], state["legal_actions"][0], each["state"]["prompt"]).raise_for_status()
