"""A device that has applied every change must hold exactly what a new one is sent."""

import json
import random
from contextlib import ExitStack

import pytest

from parley.server.sockets.frames import PIECE_BYTES
from parley.server.sockets.table_connection import RECENT_STEPS
from tests.support.server import RemoteClass, Server, eventually

GAMES = {
    "corporation": {"rounds": 4},
    "frio": {"turns": 4},
    "pride": {},
    "rivendell": {"max_rounds": 12},
    "torrent": {},
}


@pytest.fixture(scope="module")
def two_workers(tmp_path_factory, postgres):
    database = postgres.new_database()
    with ExitStack() as stack:
        yield [
            stack.enter_context(Server(tmp_path_factory.mktemp("worker"), database=database)) for _ in "ab"
        ]


def assert_same_as_fresh(followed, open_another):
    """Compares JSON text, so that the order of keys counts, and `true` is not `1`."""
    with open_another() as fresh:
        eventually(lambda: json.dumps(followed.sync()) == json.dumps(fresh.sync()))
        assert followed.whole_story() == fresh.whole_story()


def play_while_following(servers, game, seed):
    """Each seat's phone is on another server than its neighbour's, and now and then changes over."""
    choices, seats = random.Random(seed), 6 if game == "frio" else 3
    table = servers[0].table(seats, "ABCDEF"[:seats], game, **GAMES[game])
    ways, done = [table.through(server) for server in servers], set()
    with ExitStack() as stack:

        def connect(seat):
            return stack.enter_context(choices.choice(ways).socket(table.tokens[seat]))

        phones, host = (
            [connect(seat) for seat in range(seats)],
            stack.enter_context(ways[-1].socket(table.host_token)),
        )
        host.do("start")
        for turn in range(80):
            if not (to_act := table.state()["to_act"]):
                break
            seat = choices.choice(to_act)
            version = host.sync()["version"]
            phone = phones[seat]
            eventually(lambda: phone.sync()["you"]["hands"] and phone.snapshot["version"] >= version)  # noqa: B023
            state = table.state(seat)
            phone.do("move", prompt=state["prompt"], action=choices.choice(state["legal_actions"]))
            (hand,) = phone.snapshot["you"]["hands"]
            # The server's dice are not seeded, and a short game offers few chances, so the first is taken.
            if hand["can_take_back"] and (not done or choices.random() < 0.3):
                phone.do("take_back", prompt=hand["prompt"])
                done.add("take_back")
            if turn % 11 == 5:
                phone.do("say", text=f"Turn {turn}")
                phone.do("rename", person=hand["person"], name=f"Name {turn}")
            if turn % 13 == 7:
                phone.raw.close()
                phones[seat] = connect(seat)
            if turn % 16 == 3:
                assert_same_as_fresh(phones[0], lambda: choices.choice(ways).socket(table.tokens[0]))
        for phone, token in [*zip(phones, table.tokens.values(), strict=True), (host, table.host_token)]:
            assert_same_as_fresh(phone, lambda: choices.choice(ways).socket(token))  # noqa: B023
        host.do("choose_game", game="torrent")
        assert_same_as_fresh(host, lambda: ways[0].socket(table.host_token))
        assert host.story == []
    return done


@pytest.mark.parametrize("game", GAMES)
def test_across_take_backs_reconnects_and_two_workers(two_workers, game):
    done = play_while_following(two_workers, game, seed=1)
    assert "take_back" in done or game in ("frio", "pride")  # Their moves are sealed, or throw a die.


def test_in_a_class(server):
    lecture, tokens = RemoteClass(server), [letter * 32 for letter in "abc"]
    with ExitStack() as stack:
        console, phones = stack.enter_context(lecture.console()), []
        console.do(
            "configure", settings={**console.snapshot["console"]["plan"]["settings"], "turn_seconds": None}
        )
        for token in tokens:
            phones.append(phone := stack.enter_context(lecture.socket()))
            phone.do("enter", who=token[:5], token=token)
            phone.do("choose_place", place=len(phones) // 2)
        for turn in range(1, 5):
            console.do("open_turn", turn=turn)
            for phone in phones:
                phone.do("edit_draft", turn=turn, purpose="road", amount=turn % 2)
                phone.do("talk", channel="region", text=f"Turn {turn}")
            console.do("close_turn", turn=turn)
            assert_same_as_fresh(phones[0], lambda: lecture.socket(tokens[0]))
        console.do("debrief")
        assert_same_as_fresh(phones[2], lambda: lecture.socket(tokens[2]))
        assert_same_as_fresh(console, lecture.console)


def test_a_long_game_opens_with_its_last_lines_and_the_rest_come_when_asked_for(server):
    table = server.table(game="rivendell", seats=2, start=True, max_rounds=80, deliveries_needed=5)
    table.play_until()
    with table.socket() as screen:
        last = screen.snapshot["position"]["step"]
        assert {line["step"] for line in screen.story} == set(range(last + 1 - RECENT_STEPS, last + 1))
        assert screen.has_earlier
        steps = [line["step"] for line in screen.whole_story()]
    assert steps == sorted(steps)
    assert set(steps) >= set(range(1, last + 1))


def test_a_large_update_comes_deflated_and_in_pieces(server):
    table, noise = server.table(names="AB"), random.Random(0)
    for token in table.tokens.values():
        with table.socket(token) as talker:
            for _ in range(15):
                talker.do("say", text=noise.randbytes(250).hex())
    with table.socket() as screen:
        assert len(screen.snapshot["chat"]) == 30
        assert 2 * PIECE_BYTES < screen.bytes_received < 0.7 * len(screen.heard[0])


def test_http_answers_are_compressed(server):
    table = server.table(game="corporation", seats=2, names="AB", start=True)
    for path in ("/client/games", f"{table.path}/state"):
        response = server.http.get(path)
        assert response.num_bytes_downloaded < len(response.content) / 3
