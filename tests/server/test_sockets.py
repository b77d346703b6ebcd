import json

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.server import RemoteTable
from tests.tables.harness import AUDIO, PASS


@pytest.mark.parametrize(
    ("frame", "error"),
    [
        ("", "bad_request"),
        ("{", "bad_request"),
        (b"\xff\xfe\xfd", "bad_request"),
        ('{"type": "dance"}', "bad_request"),
        ('{"type": "hello", "tokens": []}', "bad_request"),
        (
            '{"type": "send", "id": "1", "person": null, "command": {"type": "set_clock", "seconds": 0}}',
            "bad_request",
        ),
        ('{"type": "send", "id": "1", "person": 1, "command": {"type": "say", "text": "Boo"}}', "bad_token"),
        ("[" * 9000, "bad_request"),
        ("x" * 20_000, "too_large"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_message_gets_a_sentence_and_the_socket_lives_on(server, frame, error):
    table = server.table(names=["Ann"])
    with table.socket(table.host_token) as socket:
        version = socket.snapshot["version"]
        socket.raw.send(frame)
        answer = socket.receive("answer")
        assert (answer["error"], answer["message"][-1]) == (error, ".")
        assert socket.sync()["version"] == version


def test_a_huge_message_closes_only_that_socket(server):
    table = server.table()
    with table.socket() as bystander, table.socket() as socket:

        def flood():
            socket.raw.send("x" * 2_000_000)
            socket.receive("answer")

        with pytest.raises(ConnectionClosed):
            flood()
        assert bystander.sync()["status"] == "lobby"


def test_a_wrong_code_is_explained(server):
    with RemoteTable(server, "AAAAA", None).socket() as socket:
        assert socket.first["error"] == "not_found"


def test_the_story_comes_in_instalments_and_starts_again_after_a_take_back(server):
    table = server.table(names=["Ann", "Bo", "Cleo"], start=True, first_seat=0)
    table.play_until(lambda state: state["view"]["phase"] == "draft")
    with table.socket(table.tokens[0]) as ann:
        told = ann.story
        assert [line["text"] for line in told if "secretly" in line["text"]] == [
            "Ann secretly prefers audio."
        ]
        ann.do("move", prompt=ann.snapshot["you"]["hands"][0]["prompt"], action=PASS)
        part = json.loads(ann.heard[-2])["story"]
        assert (part["goes"], [line["text"] for line in part["lines"]]) == ("after", ["Ann passes."])
        ann.do("take_back", prompt=ann.snapshot["you"]["hands"][0]["prompt"])
        assert ann.story == told


def test_a_join_sent_twice_takes_one_seat(server):
    table, token = server.table(), "t" * 32
    for tokens in ([], [token]):
        with table.socket(*tokens) as phone:
            phone.snapshot["you"]["people"] = []  # a retry repeats the first message exactly
            phone.do("join", id="same", name="Ann", token=token)
            assert [person["name"] for person in phone.sync()["people"]] == ["Ann"]


def test_one_device_can_hold_several_seats(server):
    table = server.table(names=["Ann", "Bo", "Cleo"], start=True)
    with table.socket(table.tokens[0], table.tokens[2]) as tablet:
        _, second = tablet.snapshot["you"]["hands"]
        tablet.do("move", speaker=second["person"], prompt=second["prompt"], action=AUDIO)
        assert tablet.snapshot["position"]["to_act"] == [0, 1]
