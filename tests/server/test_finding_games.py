"""A device's own games, and the owner's search, downloads and deletion."""

import asyncio
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sql

from parley.server.rooms import search
from parley.server.rooms.journal import Journal
from parley.store.opening import open_store
from parley.store.schema import entries
from tests.support.server import RemoteClass, Server, bearer


def standing(table, *tokens):
    asked = {"tokens": {table.code: tokens, "BBBBB": tokens}}
    (found,) = table.server.http.post("/client/standings", json=asked).raise_for_status().json().values()
    return found["has_place"], [(game["number"], game["seats"]) for game in found["games"]]


def as_owner(server, path, method="GET", **query):
    return server.http.request(
        method, f"/client/owner/{path}", params=query, headers=bearer(server.owner_key)
    )


def test_a_game_stays_with_whoever_played_it_wherever_she_goes(server):
    table = server.table(names=["Ann", "Bo"], start=True)
    ann, bo, new_phone, ticket = table.tokens[0], table.tokens[1], "n" * 32, "t" * 32
    table.play_until()
    with table.socket(table.host_token) as host, table.socket() as phone:
        host.do("issue_ticket", person=1, ticket=ticket)
        phone.do("redeem_ticket", ticket=ticket, token=new_phone)
        host.do("remove", person=2)
        host.do("choose_game", game="torrent")
    table.tokens = {0: new_phone}
    latecomer = table.join("Cleo").json()["token"]
    table.start().raise_for_status()
    table.play_until()
    assert standing(table, ann) == (False, [(1, [0])])
    assert standing(table, new_phone) == (True, [(2, [0]), (1, [0])])
    assert standing(table, bo) == (False, [(1, [1])])
    assert standing(table, bo, latecomer) == (True, [(2, [1]), (1, [1])])
    assert standing(table, latecomer) == (True, [(2, [1])])
    assert standing(table, table.host_token) == (True, [(2, []), (1, [])])
    assert standing(table, "a stranger") == standing(table) == (False, [])


@pytest.mark.parametrize("host_plays", [False, True])
def test_the_owner_gets_frios_record_only_where_a_host_would(server, host_plays):
    table = server.table(6, ["Ann"], game="frio", turns=1)
    with table.socket(table.host_token) as host:
        host.do("share_host", person=1, hosts=host_plays)
    table.start().raise_for_status()
    table.play_until()
    (game,) = as_owner(server, f"tables/{table.code}/games").json()
    record = as_owner(server, f"tables/{table.code}/record", number=1)
    assert (game["has_record"], record.status_code) == ((False, 403) if host_plays else (True, 200))


def test_only_the_owners_key_opens_the_owners_routes(server):
    table, lecture = server.table(), RemoteClass(server)
    export = f"tables/{lecture.code}/export/participation.csv"
    for room, method, path in [
        (table, "GET", f"tables/{table.code}/games"),
        (table, "GET", f"tables/{table.code}/record?number=1"),
        (table, "POST", f"tables/{table.code}/delete"),
        (lecture, "GET", export),
    ]:
        for token in (None, room.host_token):
            assert (
                server.http.request(method, f"/client/owner/{path}", headers=bearer(token)).status_code == 401
            )
    assert as_owner(server, export).text == lecture.request("GET", "export/participation.csv").text


def test_the_owner_searches_and_deletes(database, tmp_path):
    with closing(open_store(database)) as store:
        summary = '{"code": "BBBBB", "game": "chess", "status": "over", "names": [], "records": []}'
        store.create("BBBBB", summary, "damaged")
    with Server(database.parent if isinstance(database, Path) else tmp_path, database=database) as server:
        torrent = server.table(names=["Łukasz", "Zoé", "100%"], start=True)
        season = server.table(2, ["Zoe"], game="pride", edition="season")
        lecture = RemoteClass(server)
        with lecture.console() as console:
            console.do("name_class", name="Économie")

        def found(search="", **query):
            return {
                each["table"]["code"] for each in as_owner(server, "tables", search=search, **query).json()
            }

        assert found() == {"BBBBB", torrent.code, season.code, lecture.code}
        assert found("ZOE") == {torrent.code, season.code}
        assert found("pirates, łUK") == found("%") == found(torrent.code.lower()) == {torrent.code}
        assert found("the season") == found("zoé", only="lobby") == {season.code}
        assert found("class") == found("economie") == found(only="class") == {lecture.code}
        assert found("names") == found("_") == found("\0") == found(offset=4) == set()

        for code in (torrent.code, torrent.code, "BBBBB", "%00"):
            as_owner(server, f"tables/{code}/delete", "POST").raise_for_status()
        assert found() == {season.code, lecture.code}
        assert server.http.get(f"{torrent.path}/state").status_code == 404


def test_a_search_reads_every_batch_and_lists_the_latest_first(database, monkeypatch):
    monkeypatch.setattr(search, "READ_AT_ONCE", 2)
    with closing(open_store(database)) as store:
        for code in "DCBFG":
            summary = f'{{"code": "{code}", "game": "frio", "status": "over", "names": [], "records": []}}'
            store.create(code, summary, "{}")
        with store.transaction() as connection:
            connection.execute(
                entries.update().values(stored_at=sql.case((entries.c.code == "F", 9), else_=1))
            )
        with closing(Journal(store, lambda: None)) as journal:
            listed = asyncio.run(search.find_tables(journal, "isle", None, most=4))
    assert [each.table.code for each in listed] == list("FBCD")
