"""A device is woken only if one of its audiences has news, so those must cover every change that it sees."""

import random
from contextlib import suppress

import msgspec
import pytest

from parley.classroom import snapshots
from parley.classroom.news import CLASS
from parley.rooms.refusal import Refusal
from parley.rooms.tokens import key_of
from tests.classroom.harness import HOST, Lesson
from tests.classroom.test_seating import crowd
from tests.tables.harness import token

PHONES = [f"phone {number}" for number in range(9)]
ROSTER = [(f"Student {letter}", str(number)) for number, letter in enumerate("ABCDEF")]


def viewer(who, console=False, **viewing):
    return snapshots.Viewer([key_of(token(who))], console, **viewing)


def news_for(lesson, device):
    """Returns the audiences whose news brings it a snapshot, and those whose news brings only chat."""
    room, role = lesson.room, snapshots.role_of(lesson.room, device)
    return snapshots.audiences(room, device, role), snapshots.chat_audiences(role)


def common_fields(snapshot):
    return msgspec.structs.replace(snapshot, version=0, me=None)


def do_something(lesson, pick):
    room, phone = lesson.room, pick(PHONES)
    place, turn, person = pick(room.places), room.turn, pick([0, *room.people])
    name, id = pick(ROSTER)
    asker, student, yes = pick([0, *room.askers]), {"name": name, "id": id}, pick([True, True, False])
    by_students = [
        ("choose_place", {"place": pick([place, place, "any", "new_team", None])}),
        ("edit_draft", {"turn": turn, "purpose": "road", "amount": pick(range(3))}),
        ("mark_ready", {"turn": turn, "ready": yes, "defense": 0, "road": 0}),
        ("make_pledge", {"turn": turn, "amounts": [pick(range(3)), 1]}),
        ("talk", {"channel": pick(["region", "island"]), "text": "Hello"}),
    ]
    by_the_host = [
        ("admit", {"person": asker, "allow": yes}),
        ("move_student", {"person": person, "place": place}),
        ("mute", {"person": person, "muted": yes}),
        ("link_student", {"person": person, "student": pick([student, None])}),
        ("mark_attendance", {"who": pick([student, person]), "present": yes}),
        ("set_played_by", {"places": [place], "by": pick(["phones", "phones", "paper", "bot"])}),
        ("enter_slip", {"turn": turn, "place": place, "defense": 1, "road": 0}),
        ("enter_pledge", {"turn": turn, "place": place, "amounts": pick([None, [2, 0]])}),
        ("withdraw_slip", {"turn": turn, "place": place}),
        ("correct_slips", {"turn": room.last_revealed, "slips": [[place, pick([None, [0, 1]])]]}),
        ("set_islands", {"count": pick([1, 2, 3])}),
        ("assign_condition", {"island": place // 6, "condition": pick([0, 1])}),
    ]
    rarely = [
        ("remove_student", {"person": person}),
        ("regroup", {}),
        ("admit_all", {}),
        ("open_turn", {"turn": turn + 1}),
        ("close_turn", {"turn": turn, "without_slips": True}),
    ]
    sender, (kind, fields) = pick(
        [(phone, pick(by_students)), (HOST, pick(by_the_host))] * 4 + [(HOST, pick(rarely))]
    )
    with suppress(Refusal):
        if room.holder(key_of(token(phone))) or key_of(token(phone)) in room.lost_keys:
            lesson.do(sender, kind, **fields)
        else:
            lesson.enter(phone, pick([id, phone]), guest=yes)


@pytest.mark.parametrize("seed", range(6))
def test_whoever_would_see_a_change_is_told(seed):
    pick = random.Random(seed).choice
    lesson = Lesson(
        roster=ROSTER, team_size=2, conditions=[{"pledges": True}, {"start": 12, "public_scores": True}]
    )
    devices = [viewer(phone, looks_at=number % 3) for number, phone in enumerate(PHONES)]
    devices += [viewer(HOST), viewer("a screen", looks_at="all"), viewer(HOST, console=True)]
    devices += [viewer(HOST, console=True, watches={"secrets", "attendance"})]
    seen = [lesson.seen_through(device) for device in devices]
    teams = {}
    for step in range(250):
        followed, version = [news_for(lesson, device) for device in devices], lesson.room.version
        do_something(lesson, pick)
        for number, (device, (audiences, talk)) in enumerate(zip(devices, followed, strict=True)):
            before, after = seen[number], lesson.seen_through(device)
            seen[number] = after
            if after.region:  # Teammates share all but their own fields until their team has news.
                place = after.region.place
                heard = snapshots.team_audiences(place) + news_for(lesson, device)[1]
                key = place, lesson.room.news.latest(heard)
                assert teams.setdefault(key, common_fields(after)) == common_fields(after), step
                for_all = msgspec.structs.replace(common_fields(after), chat=[], region=None)
                assert teams.setdefault(lesson.room.news.latest([CLASS]), for_all) == for_all, step
            if lesson.room.news.latest(audiences) <= version:
                chat = after.chat if lesson.room.news.latest(talk) > version else before.chat
                assert after == msgspec.structs.replace(before, chat=chat, version=after.version), step


def test_what_one_student_does_wakes_only_her_island():
    lesson = Lesson(*crowd(36))
    devices = {name: viewer(name) for name in crowd(36)}

    def woken_by(doing):
        version = lesson.room.version
        doing()
        return sum(
            lesson.room.news.latest([each for part in news_for(lesson, device) for each in part]) > version
            for device in devices.values()
        )

    assert woken_by(lambda: lesson.join("A newcomer", "new_team")) == 0
    lesson.open()
    assert woken_by(lambda: lesson.draft("Student 0", road=1)) == 3
    assert woken_by(lambda: lesson.draft("Student 0", road=1, ready=True)) == 18
    lesson.close()
    assert woken_by(lambda: lesson.do("Student 0", "talk", channel="island", text="Hello")) == 18
    lesson.open()
    assert woken_by(lambda: lesson.pledge("Student 0", 2, 1)) == 18
