import json
import signal
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from tests.support.cli import one_line_error
from tests.support.postgres import PASSWORD, query
from tests.support.server import RemoteClass, Server, eventually, waiting_for_hosts
from tests.tables.harness import AUDIO

NAMES = "Ann", "Bo", "Cleo"


@pytest.fixture(scope="module")
def pair(postgres, tmp_path_factory):
    database = postgres.new_database()
    first, second = (
        Server(tmp_path_factory.mktemp("server"), database=database, command=waiting_for_hosts(300))
        for _ in range(2)
    )
    with ThreadPoolExecutor() as threads:  # at once, so that both find it empty
        list(threads.map(Server.start, (first, second)))
    yield first, second
    for server in (first, second):
        server.__exit__()


def test_a_move_on_one_server_reaches_a_socket_on_the_other(pair):
    table = pair[0].table(names=NAMES, start=True)
    with table.through(pair[1]).socket(table.tokens[1]) as bo:
        table.act(0, AUDIO).raise_for_status()
        seen = bo.until(lambda snapshot: snapshot["position"]["to_act"] == [1, 2])
    assert seen["you"]["hands"][0]["view"]["preferences"] == [None] * 3


def test_the_same_move_sent_to_both_at_once_is_made_once_and_rival_moves_are_all_made(pair):
    table = pair[0].table(seats=6, names="ABCDEF", start=True)
    sends = [(table.through(each), seat, table.state(seat)["prompt"]) for seat in range(6) for each in pair]
    with ThreadPoolExecutor(12) as threads:
        answers = list(threads.map(lambda send: send[0].act(send[1], AUDIO, send[2], id="same"), sends))
    assert [answer.status_code for answer in answers] == [200] * 12
    moves = query(pair[0].database, "SELECT 1 FROM entries WHERE code = %s AND body ~ 'prefer'", [table.code])
    assert len(moves) == 6


def test_a_missed_notification_is_caught_up(pair):
    table = pair[0].table()
    with table.socket() as screen:
        entry = json.dumps({"time": 0, "facts": [{"type": "noted", "text": "Psst"}]})
        query(pair[0].database, "INSERT INTO entries VALUES (%s, 2, 0, %s)", [table.code, entry])
        screen.until(lambda snapshot: snapshot["version"] == 2)


def test_people_on_the_other_server_are_shown_coming_and_going(pair):
    table = pair[0].table(names=["Ann"])
    with table.socket(table.tokens[0]) as ann, table.through(pair[1]).socket() as screen:
        screen.until(lambda snapshot: snapshot["people"][0]["online"])
        ann.raw.close()
        screen.until(lambda snapshot: not snapshot["people"][0]["online"])


def test_a_host_who_returns_to_the_other_server_gets_the_controls_back(pair):
    table = pair[0].table(names=NAMES, start=True)
    with table.socket(table.tokens[0]) as ann:
        ann.do("ask_for_controls")
        ann.until(lambda snapshot: snapshot["you"]["has_controls"])
        with table.through(pair[1]).socket(table.host_token):
            seen = ann.until(lambda snapshot: not snapshot["you"]["has_controls"])
    assert sum("The host is back" in line["text"] for line in seen["chat"]) == 1


def test_a_token_revoked_on_one_server_is_refused_at_once_on_the_other(pair):
    table = pair[0].table(names=NAMES, start=True)
    there, prompt = table.through(pair[1]), table.through(pair[1]).state(0)["prompt"]
    with table.socket(table.host_token) as host:
        host.do("remove", person=1)
    assert there.act(0, AUDIO, prompt).status_code == 401


def test_a_class_deleted_on_one_server_is_gone_from_the_other(pair):
    lecture = RemoteClass(pair[0])
    assert pair[1].http.get(f"/client/codes/{lecture.code}").is_success
    lecture.request("POST", "delete").raise_for_status()
    assert pair[1].http.get(f"/client/codes/{lecture.code}").status_code == 404


def moves_by(database, table, mover):
    statement = "SELECT count(*) FROM entries WHERE code = %s AND body ~ %s"
    return query(database, statement, [table.code, f'"by":"{mover}"'])[0][0]


def test_a_dead_servers_clocks_and_bots_are_taken_over_with_nobody_there(pair, tmp_path):
    database = pair[0].database
    with Server(tmp_path, database=database) as doomed:
        table = doomed.table(names=["Ann"], start=True)
        with table.socket(table.host_token) as host:
            host.do("set_pace", pace="normal")
            host.do("set_clock", seconds=2)
    clock, bots = moves_by(database, table, "clock"), moves_by(database, table, "bot")
    assert eventually(
        lambda: moves_by(database, table, "clock") > clock and moves_by(database, table, "bot") > bots
    )
    with table.through(pair[0]).socket(table.host_token) as host:
        host.do("pause", paused=True)


def test_workers_share_a_port_are_replaced_when_they_die_and_stop_together(postgres, tmp_path):
    with Server(tmp_path, database=postgres.new_database(), env={"PARLEY_WORKERS": "2"}) as server:

        def workers():
            children = psutil.Process(server.process.pid).children()
            return [
                child
                for child in children
                if child.status() != "zombie" and "spawn_main" in str(child.cmdline())
            ]

        table, (victim, other) = server.table(names=NAMES, start=True), workers()
        victim.kill()
        eventually(lambda: len(set(workers()) - {victim}) == 2)
        server.reconnect()
        assert table.act(0, AUDIO).is_success
        assert "parley_opened_total 1.0" in server.http.get("/metrics").text  # whichever worker counted it
        server.process.send_signal(signal.SIGTERM)
        assert server.process.wait(60) == 0
        assert not other.is_running()
    assert PASSWORD not in server.output


def test_a_database_that_cannot_be_used_is_explained_without_its_password(postgres, shell):
    foreign = postgres.new_database()
    query(foreign, "CREATE TABLE marks (id int)")
    for url, words in {
        postgres.url("missing"): "does not exist",
        foreign: "another program",
        postgres.new_database("ENCODING LATIN1 TEMPLATE template0"): "Create one in UTF8",
        f"postgresql://me:{PASSWORD}@[oops/parley": "--db allows",
        f"mysql://me:{PASSWORD}@/parley": "--db allows",
    }.items():
        message = one_line_error("serve", "--host", "127.0.0.1", "--port", 0, "--db", url)
        assert words in message
        assert PASSWORD not in message
