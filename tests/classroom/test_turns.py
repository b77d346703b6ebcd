import pytest

from parley.classroom.reports.debrief import conditions_in_words, island_debriefs
from parley.rooms.refusal import Refusal
from tests.classroom.harness import HOST, Lesson


@pytest.fixture
def lesson():
    """Ann and Amy govern Anoka, Bo Bemidji and Cleo Cokato."""
    opened = Lesson("Ann", "Bo", "Cleo")
    opened.join("Amy", 0)
    opened.open()
    return opened


def test_teammates_share_one_draft_and_any_of_them_marks_or_reopens_it(lesson):
    lesson.draft("Ann", defense=2)
    lesson.draft("Amy", road=3)
    draft = lesson.home("Ann").draft
    assert (draft.defense, draft.road, draft.by, lesson.home("Bo").draft) == (2, 3, "Amy", None)
    with pytest.raises(Refusal, match="just changed"):
        lesson.do("Ann", "mark_ready", turn=1, ready=True, defense=2, road=0)
    lesson.do("Ann", "mark_ready", turn=1, ready=True, defense=2, road=3)
    with pytest.raises(Refusal, match="Reopen"):
        lesson.draft("Amy", road=0)
    lesson.do("Amy", "mark_ready", turn=1, ready=False, defense=0, road=0)
    with pytest.raises(Refusal, match="only 10 points"):
        lesson.draft("Amy", road=9)


def test_at_the_close_drafts_count_silence_spends_nothing_and_slips_and_bots_fill_in(lesson):
    lesson.draft("Ann", defense=1, ready=True)
    lesson.draft("Bo", road=2)
    lesson.do(HOST, "enter_slip", turn=1, place=3, defense=3, road=4)
    lesson.close()
    assert [lesson.room.decided[place][0] for place in range(6)] == [
        "made",
        "timed_out",
        "timed_out",
        "slip",
        "bot",
        "bot",
    ]
    spent = [(account.defense, account.road) for account in lesson.room.island(0).accounts[0]]
    assert spent[:4] == [(1, 0), (0, 2), (0, 0), (3, 4)]


def test_a_late_edit_or_a_second_click_does_not_touch_the_next_turn(lesson):
    lesson.close()
    lesson.open()
    for sender, command in (
        ("Ann", {"type": "edit_draft", "purpose": "road", "amount": 1}),
        (HOST, {"type": "close_turn"}),
        (HOST, {"type": "open_turn"}),
    ):
        with pytest.raises(Refusal):
            lesson.do(sender, turn=1, **command)


def test_an_overspent_slip_is_refused_without_saying_what_the_region_has(lesson):
    with pytest.raises(Refusal, match=r"^That is more than Anoka on island 1 has\.$"):
        lesson.do(HOST, "enter_slip", turn=1, place=0, defense=9, road=9)


def test_the_clock_runs_two_minutes_and_can_be_extended(lesson):
    lesson.now = 100_000
    assert lesson.seen_by("Ann").milliseconds_left == 20_000
    lesson.do(HOST, "extend_clock", seconds=30)
    assert lesson.seen_by("Ann").milliseconds_left == 50_000


def heard(lesson, who):
    return [line.text for line in lesson.seen_by(who).chat]


def test_talk_stays_in_the_region_on_turn_one_and_on_the_island_after(lesson):
    lesson.do("Ann", "talk", channel="region", text="Hush")
    with pytest.raises(Refusal, match="within your region"):
        lesson.do("Ann", "talk", channel="island", text="Too soon")
    lesson.close()
    lesson.do("Ann", "talk", channel="island", text="Pay up")
    lesson.do(HOST, "announce", text="One minute")
    assert heard(lesson, "Amy") == ["Hush", "Pay up", "One minute"]
    assert heard(lesson, "Bo") == ["Pay up", "One minute"]
    assert heard(lesson, HOST) == heard(lesson, "a stranger") == ["One minute"]


def test_an_announcement_stands_until_the_next_reveal_or_until_it_is_taken_down(lesson):
    for ending in (lesson.close, lambda: lesson.do(HOST, "withdraw_announcement")):
        lesson.do(HOST, "announce", text="One minute")
        assert lesson.seen_by("Ann").announcement.text == "One minute"
        ending()
        assert lesson.seen_by("Ann").announcement is None


def test_the_instructor_can_mute_one_student_or_everyone(lesson):
    lesson.do(HOST, "mute", person=lesson.id("Ann"), muted=True)
    with pytest.raises(Refusal, match="muted you"):
        lesson.do("Ann", "talk", channel="region", text="Me!")
    lesson.do("Bo", "talk", channel="region", text="Hello")
    lesson.do(HOST, "switch_chat", on=False)
    with pytest.raises(Refusal, match="switched off"):
        lesson.do("Bo", "talk", channel="region", text="Hello")


def test_islands_play_by_their_own_conditions_and_end_on_their_own_turns():
    lesson = Lesson(*"ABCDEFG", team_size=1, conditions=[{"turns": 1}, {"turns": 5, "announce_end": True}])
    lesson.open()
    assert (lesson.home("A").view.turns, lesson.home("G").view.turns) == (None, 5)
    lesson.close()
    lesson.open()
    with pytest.raises(Refusal, match="game is over"):
        lesson.draft("A", road=1)
    with pytest.raises(Refusal, match="cannot change"):
        lesson.configure(conditions=[{}])
    lesson.close()
    lesson.do(HOST, "debrief")
    assert conditions_in_words(lesson.room) == ["Turns: 1", "Turns: 5; Announce the end: on"]
    assert [len(island.turns) for island in island_debriefs(lesson.room)] == [1, 2]


@pytest.mark.parametrize("command", ["close_turn", "open_turn"])
def test_students_do_not_run_the_lesson(lesson, command):
    with pytest.raises(Refusal, match="Only the host"):
        lesson.do("Ann", command, turn=1)
