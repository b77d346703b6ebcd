import pytest

import parley
from tests.support.server import bearer
from tests.tables.harness import AUDIO

NAMES = ("Ann", "Bo", "Cleo")


def problem(response):
    assert set(response.json()) == {"error", "message"}
    return response.status_code, response.json()["error"]


def test_a_script_plays_a_whole_game_with_a_bot(server):
    table = server.table(seats=4, names=NAMES, first_seat=1)
    assert list(table.tokens) == [0, 1, 2]
    assert table.state(0)["prompt"]
    assert problem(table.act(0, AUDIO)) == (409, "wrong_moment")
    table.start().raise_for_status()
    assert problem(server.http.get(f"{table.path}/record")) == (409, "wrong_moment")
    final = table.play_until()
    assert (final["to_act"], final["legal_actions"], final["prompt"]) == ([], [], None)
    replayed = parley.replay(server.http.get(f"{table.path}/record").json())
    assert parley.to_json(replayed.result) == final["result"]
    assert parley.to_json(replayed.view(0)) == table.state(0)["view"]
    assert server.http.get(f"{table.path}/record", headers=bearer("from-an-old-phone-" * 2)).is_success


def test_the_public_and_the_host_see_no_hand(server):
    table = server.table(names=NAMES, start=True)
    table.act(0, AUDIO).raise_for_status()
    assert table.state(0)["view"]["preferences"] == [["audio"], None, None]
    assert table.state()["view"]["preferences"] == [None] * 3
    assert server.http.get(f"{table.path}/state", headers=bearer(table.host_token)).json() == table.state()


def test_tokens_are_checked(server):
    table, other = server.table(names=NAMES), server.table(names=["Dev"])
    start, move = f"{table.path}/start", {"prompt": "p", "id": "1", "action": AUDIO}
    assert problem(server.http.post(start)) == (401, "bad_token")
    assert problem(server.http.post(start, headers=bearer(other.host_token))) == (401, "bad_token")
    assert problem(server.http.post(start, headers=bearer(table.tokens[0]))) == (403, "forbidden")
    assert problem(server.http.post(f"{table.path}/actions", json=move)) == (401, "bad_token")
    as_host = server.http.post(f"{table.path}/actions", json=move, headers=bearer(table.host_token))
    assert problem(as_host) == (403, "forbidden")
    for headers in (bearer(other.tokens[0]), {"Authorization": table.tokens[0]}):
        assert problem(server.http.get(f"{table.path}/state", headers=headers)) == (401, "bad_token")


def test_a_code_is_read_in_either_case_and_a_wrong_one_is_explained(server):
    assert server.http.get(f"/api/tables/{server.table().code.lower()}/state").is_success
    for code in ("AAAAA", "BBBBB", "%00", "é" * 500):
        response = server.http.get(f"/api/tables/{code}/state")
        assert problem(response) == (404, "not_found")
        assert "No table has the code" in response.json()["message"]


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        (b"", 400, "not valid JSON"),
        (b'{"game": "torrent", "seats": 3', 400, "not valid JSON"),
        (b'{"game": "\xff"}', 400, "not Unicode"),
        (b'{"game": "\\ud800", "seats": 3}', 400, "not valid JSON"),
        (b"[]", 400, "must be an object"),
        (b'{"game": "torrent"}', 400, "needs the field seats"),
        (b'{"game": "torrent", "seats": true}', 400, "seats allows a whole number"),
        (b'{"game": "torrent", "seats": 9}', 400, "seats allows 3 to 6"),
        (b'{"game": "torrent", "seats": ' + b"9" * 5000 + b"}", 400, "not valid JSON"),
        (b'{"game": "chess", "seats": 3}', 400, "game allows"),
        (b'{"game": "torrent", "seats": 3, "options": {"first_seat": 3}}', 400, "first_seat allows 0 to 2"),
        (b"[" * 20 + b"]" * 20, 400, "nested more than 16"),
        (b"[" * 8000 + b"]" * 8000, 400, "nested more than 16"),
        (b" " * 20_000, 413, "limit of 16 KB"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_bad_body_gets_a_sentence(server, body, status, words):
    response = server.http.post("/api/tables", content=body)
    assert problem(response)[0] == status
    assert words in response.json()["message"]


def test_unknown_routes_and_methods_have_the_same_shape(server):
    assert problem(server.http.get("/api/nothing")) == (404, "not_found")
    assert problem(server.http.get("/api/tables")) == (405, "bad_request")
    assert problem(server.http.get(f"{server.table().path}/record?number=x")) == (400, "bad_request")


def test_the_openapi_description_covers_the_public_routes_and_resolves(server):
    description = server.http.get("/openapi.json").json()
    routes = ["", "/{code}/join", "/{code}/start", "/{code}/state", "/{code}/actions", "/{code}/record"]
    assert set(description["paths"]) == {"/healthz", *(f"/api/tables{route}" for route in routes)}
    referred = {part.split("'")[0] for part in str(description).split("#/components/schemas/")[1:]}
    assert {"NewTable", "Problem"} <= referred <= set(description["components"]["schemas"])


def test_the_owner_needs_the_key_to_list_tables_and_get_control_back(server):
    table = server.table(names=["Ann"])
    reclaim = f"/client/owner/tables/{table.code}/host"
    for token in (None, "wrong", table.host_token):
        assert problem(server.http.get("/client/owner/tables", headers=bearer(token))) == (401, "bad_token")
        assert problem(server.http.post(reclaim, headers=bearer(token))) == (401, "bad_token")
    table.host_token = server.http.post(reclaim, headers=bearer(server.owner_key)).json()
    assert table.start().is_success
