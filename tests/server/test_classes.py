import csv
import io
from collections import Counter
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.server import RemoteClass, bearer

STUDENTS, LATE, TURNS = 200, 12, 4


def token(number):
    return f"student-{number}".ljust(32, "x")


class LectureHall:
    """The instructor and the students' phones, each on a socket of its own."""

    def __init__(self, lecture):
        self.lecture, self.phones, self.sockets = lecture, {}, ExitStack()
        self.console = self.sockets.enter_context(lecture.console())

    def arrive(self, number):
        phone = self.phones[number] = self.sockets.enter_context(self.lecture.socket(token(number)))
        phone.do("enter", who=f"{number + 1:05}", token=token(number))
        phone.do("choose_place", place="any")

    def reconnect(self):
        self.sockets.close()
        self.console = self.sockets.enter_context(self.lecture.console())
        self.phones = {
            number: self.sockets.enter_context(self.lecture.socket(token(number))) for number in self.phones
        }

    def teams(self):
        teams = {}
        for phone in self.phones.values():
            teams.setdefault(phone.sync()["region"]["place"], []).append(phone)
        return teams


@pytest.mark.long
def test_200_students_play_a_class_through_lateness_silence_and_a_crash(own_server):
    lecture = RemoteClass(own_server)
    roster = "Name,ID\n" + "".join(
        f"Student{number} Surname{number},{number + 1:05}\n" for number in range(STUDENTS + 5)
    )
    lecture.request("POST", "roster?keep=true", content=roster).raise_for_status()
    hall, expected = LectureHall(lecture), {}
    settings = {**hall.console.snapshot["console"]["plan"]["settings"], "turn_seconds": 600}
    settings["conditions"] = [{"turns": TURNS}, {"turns": TURNS, "announce_end": True}]
    hall.console.do("configure", settings=settings)
    for number in range(STUDENTS - LATE):
        hall.arrive(number)

    for turn in range(1, TURNS + 1):
        if turn == TURNS:  # the clock closes this one
            hall.console.do("configure", settings={**settings, "turn_seconds": 2})
        hall.console.do("open_turn", turn=turn)
        hall.console.do("pause", paused=True)
        if turn == 2:
            for number in range(STUDENTS - LATE, STUDENTS):
                hall.arrive(number)
            hall.console.do("admit_all")
        if turn == 3:
            for phone in [*hall.teams()[7], hall.phones[20], hall.phones[40]]:
                phone.raw.close()
                hall.phones = {number: other for number, other in hall.phones.items() if other is not phone}
        for place, team in hall.teams().items():
            if place % 10 == 3:  # never decides
                continue
            has = team[0].snapshot["region"]["view"]["points"][place % 6]
            defense, road = (place % 2, (place + turn) % 3) if has >= 3 else (0, 0)
            team[0].do("edit_draft", turn=turn, purpose="defense", amount=defense)
            team[-1].do("edit_draft", turn=turn, purpose="road", amount=road)
            if place % 10 != 4:  # never confirms
                team[0].do("mark_ready", turn=turn, ready=True, defense=defense, road=road)
            expected[place, turn] = (defense, road, "timed_out" if place % 10 == 4 else "made")
        if turn == 2:
            before = {number: phone.sync()["region"] for number, phone in hall.phones.items()}
            own_server.restart()
            hall.reconnect()
            assert {number: phone.snapshot["region"] for number, phone in hall.phones.items()} == before
        hall.console.do("pause", paused=False) if turn == TURNS else hall.console.do("close_turn", turn=turn)
        for phone in hall.phones.values():
            phone.until(lambda snapshot, turn=turn: len(snapshot["region"]["view"]["history"]) == turn)

    hall.console.do("debrief")
    for phone in hall.phones.values():
        region = phone.until(lambda snapshot: snapshot["phase"] == "debrief")["region"]
        assert sum(points is not None for points in region["view"]["points"]) == 1
        assert "Surname" not in "".join(phone.heard)
    hall.sockets.close()

    rows = list(csv.DictReader(io.StringIO(lecture.request("GET", "export/decisions.csv").text)))
    assert len(rows) == 11 * 6 * TURNS
    for index, row in enumerate(rows):
        place = (int(row["island"]) - 1) * 6 + index % 6
        found = int(row["defense"]), int(row["road"]), row["decision"]
        assert found == expected.get((place, int(row["turn"])), (0, 0, "timed_out"))
    shown = own_server.http.get(f"{lecture.path}/debrief").json()
    last = [int(row["points_after"]) for row in rows if int(row["turn"]) == TURNS]
    assert [sum(island["scores"]) for island in shown["islands"]] == [
        sum(last[at : at + 6]) for at in range(0, 66, 6)
    ]
    attendance = csv.DictReader(io.StringIO(lecture.request("GET", "export/participation.csv").text))
    assert Counter(row["present"] for row in attendance) == {"TRUE": STUDENTS, "FALSE": 5}


def test_one_teams_edits_are_not_sent_to_anyone_else(server):
    hall = LectureHall(RemoteClass(server))
    with hall.sockets:
        for number in range(2):
            hall.arrive(number)
        hall.console.do("open_turn", turn=1)
        others = hall.phones[1], hall.console
        for other in others:
            other.sync()
            other.heard.clear()
        hall.phones[0].sync()
        hall.phones[0].do("edit_draft", turn=1, purpose="road", amount=2)
        for other in others:
            other.sync()
            assert ['"pong"' in frame for frame in other.heard] == [True]


def test_the_clock_leaves_a_turn_with_paper_open_even_after_a_restart(own_server):
    lecture = RemoteClass(own_server)
    with lecture.console() as console:
        console.do(
            "configure", settings={**console.snapshot["console"]["plan"]["settings"], "turn_seconds": 1}
        )
        console.do("set_played_by", places=[3], by="paper")
        console.do("open_turn", turn=1)
        console.until(lambda snapshot: snapshot["is_time_up"])
    own_server.restart()
    with lecture.console() as console:
        console.do("enter_slip", turn=1, place=3, defense=2, road=1)
        console.do("close_turn", turn=1)
    (line,) = lecture.request("GET", "ledgers").json()[0]["regions"][3]
    assert (line["decision"], line["defense"], line["road"]) == ("slip", 2, 1)


@pytest.mark.parametrize(
    "change", [{"conditions": [1]}, {"not_on_phones": [[6, "paper"]]}, {"name": "x" * 61}, {"settings": {}}]
)
def test_a_next_section_with_a_faulty_plan_is_refused(server, change):
    with RemoteClass(server).console() as console:
        plan = console.snapshot["console"]["plan"]
    assert server.http.post("/client/classes", json=plan).status_code == 200
    assert server.http.post("/client/classes", json=plan | change).status_code == 400


@pytest.mark.parametrize(
    ("method", "route"),
    [
        ("GET", "ledgers"),
        ("GET", "regrouping"),
        ("GET", "handouts"),
        ("GET", "export/decisions.csv"),
        ("POST", "roster"),
        ("POST", "delete"),
    ],
)
def test_the_instructors_routes_are_the_instructors(server, method, route):
    hall = LectureHall(lecture := RemoteClass(server))
    with hall.sockets:
        hall.arrive(0)
    for who, status in ((None, 403), (token(0), 403), (RemoteClass(server).host_token, 401)):
        assert (
            server.http.request(method, f"{lecture.path}/{route}", headers=bearer(who)).status_code == status
        )


def test_a_student_who_asks_for_the_console_gets_none(server):
    with RemoteClass(server).socket(token(0), console=True) as phone:
        assert (phone.snapshot["console"], phone.snapshot["controls"]) == (None, None)


def test_a_class_is_not_a_table(server):
    response = server.http.get(f"/api/tables/{RemoteClass(server).code}/state")
    assert (response.status_code, "is a class" in response.json()["message"]) == (404, True)


def test_deleting_a_class_leaves_no_trace_on_disk(own_server):
    lecture, table = RemoteClass(own_server), own_server.table()
    lecture.request("POST", "roster?keep=true", content="Name\nUnmistakable Student").raise_for_status()
    with lecture.socket() as phone:
        lecture.request("POST", "delete").raise_for_status()
        with pytest.raises(ConnectionClosed):
            phone.receive("answer")
    assert not any(b"Unmistakable" in path.read_bytes() for path in own_server.folder.glob("parley.db*"))
    own_server.restart()
    assert lecture.request("GET", "ledgers").status_code == 404
    assert table.state()["status"] == "lobby"
