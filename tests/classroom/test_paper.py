import pytest

from parley.classroom import facts
from parley.classroom.reports import exports
from parley.classroom.reports.ledgers import ledgers
from parley.rooms.refusal import Refusal
from tests.classroom.harness import HOST, Lesson

ANOKA, BEMIDJI, COKATO, DILWORTH, EYOTA, FARIBAULT = range(6)


@pytest.fixture
def lesson():
    """Ann governs Anoka by phone, Dilworth and Eyota are on paper, and the bots spend nothing."""
    opened = Lesson("Ann", bot="free_rider")
    opened.set("paper", DILWORTH, EYOTA)
    opened.open()
    return opened


def counted(lesson, place):
    lines = ledgers(lesson.room)[0].regions[place]
    return [(line.decision, line.defense, line.road) for line in lines]


def test_a_region_on_paper_is_waited_for_and_never_given_to_a_bot(lesson):
    lesson.slip(EYOTA, 1, 1)
    assert lesson.home("Ann").ready == [False, True, True, False, True, True]
    with pytest.raises(Refusal, match="waiting for 1 slip"):
        lesson.close()
    lesson.do(HOST, "close_turn", turn=1, without_slips=True)
    assert counted(lesson, DILWORTH) == [("timed_out", 0, 0)]


def slip_last_turn(lesson):
    lesson.slip(COKATO, 1, 0)
    lesson.close()
    lesson.open()


@pytest.mark.parametrize(
    ("doing", "waits"),
    [
        (lambda lesson: None, False),
        (lambda lesson: lesson.set("paper", COKATO), True),
        (lambda lesson: lesson.slip(COKATO, 1, 0), True),
        (lambda lesson: lesson.do(HOST, "hold_reveal", turn=1), True),
        (slip_last_turn, True),
    ],
)
def test_the_clock_reveals_only_a_turn_in_which_no_slip_can_be_coming(doing, waits):
    lesson = Lesson("Ann")
    lesson.open()
    doing(lesson)
    lesson.run_out_of_time()
    assert lesson.room.phase == ("deciding" if waits else "revealed")


def test_when_time_is_up_drafts_are_final_until_time_is_added(lesson):
    lesson.run_out_of_time()
    with pytest.raises(Refusal, match="Time is up"):
        lesson.draft("Ann", road=1)
    lesson.slip(EYOTA, 1, 1)
    lesson.do(HOST, "extend_clock", seconds=30)
    lesson.draft("Ann", road=1)


def test_a_slip_in_the_wrong_box_is_withdrawn_and_takes_neither_a_bot_nor_a_draft_with_it(lesson):
    lesson.draft("Ann", road=2, ready=True)
    for place in (ANOKA, COKATO):
        lesson.slip(place, 3, 3)
        lesson.do(HOST, "withdraw_slip", turn=1, place=place)
    lesson.slip(BEMIDJI, 3, 3)
    lesson.slip(BEMIDJI, 1, 0)
    for turn in (1, 2):
        lesson.do(HOST, "close_turn", turn=turn, without_slips=True)
        lesson.open()
    assert counted(lesson, ANOKA)[0] == ("made", 0, 2)
    assert counted(lesson, COKATO) == [("bot", 0, 0)] * 2
    assert counted(lesson, BEMIDJI) == [("slip", 1, 0), ("bot", 0, 0)]


def test_a_region_goes_from_phones_to_paper_to_a_bot_and_back_within_a_turn(lesson):
    lesson.set("phones", DILWORTH, EYOTA)
    lesson.draft("Ann", road=2)
    for by, words in (("paper", "on paper"), ("bot", "to a bot")):
        lesson.set(by, ANOKA)
        with pytest.raises(Refusal, match=words):
            lesson.draft("Ann", road=3)
    lesson.set("phones", ANOKA)
    lesson.close()
    lesson.open()
    lesson.draft("Ann", road=1)
    lesson.set("bot", ANOKA)
    lesson.close()
    assert counted(lesson, ANOKA) == [("timed_out", 0, 2), ("bot", 0, 0)]


@pytest.mark.parametrize("by", ["phones", "bot"])
def test_a_slip_still_counts_when_its_region_leaves_paper(lesson, by):
    lesson.set("phones", DILWORTH, EYOTA)
    lesson.set("paper", ANOKA)
    lesson.do(HOST, "enter_slip", turn=1, place=ANOKA, defense=2, road=1)
    lesson.set(by, ANOKA)
    lesson.close()
    assert counted(lesson, ANOKA) == [("slip", 2, 1)]


def test_the_first_releases_slip_keeps_its_region_on_paper():
    lesson = Lesson("Ann")
    lesson.open()
    lesson.store([facts.Drafted(COKATO, 2, 1, ready=True, person=None)])
    lesson.close()
    assert (counted(lesson, COKATO), lesson.room.played_by(COKATO)) == ([("slip", 2, 1)], "paper")


def test_the_ledger_tells_an_inland_region_of_plunder_that_the_projector_does_not(lesson):
    lesson.slip(DILWORTH, 0, 0)
    lesson.slip(EYOTA, 0, 7)
    lesson.close_with_raid(EYOTA, 4)
    lines = [region[0] for region in ledgers(lesson.room)[0].regions]
    assert [(line.plundered, line.after) for line in lines[DILWORTH:]] == [(1, 9), (3, 0), (0, 10)]


def test_a_correction_leaves_all_as_if_the_slip_had_been_typed_right():
    def played(typed):
        lesson = Lesson("Ann", bot="free_rider")
        lesson.open()
        lesson.draft("Ann", road=3)
        lesson.slip(EYOTA, *typed)
        lesson.close_with_raid(EYOTA, 3)
        return lesson

    right, mended = played((3, 5)), played((5, 3))
    mended.correct([EYOTA, [3, 5]])
    assert mended.home("Ann").view == right.home("Ann").view
    header, *rows = exports.decisions(mended.room)
    marks = header.index("corrected")
    assert [row[:marks] for row in rows] == [row[:marks] for row in exports.decisions(right.room)[1:]]
    assert [row[marks] for row in rows] == [place == EYOTA for place in range(6)]
    told = mended.seen_by("Ann").announcement.text
    assert ("Turn 1 has been corrected on island 1" in told, "Eyota" in told) == (True, False)


def test_a_correction_moves_a_slip_out_of_the_wrong_box(lesson):
    lesson.draft("Ann", road=2, ready=True)
    for place in (ANOKA, COKATO):
        lesson.slip(place, 1, 1)
    lesson.do(HOST, "close_turn", turn=1, without_slips=True)
    lesson.correct([ANOKA, None], [COKATO, None], [DILWORTH, [1, 1]])
    assert [counted(lesson, place) for place in (ANOKA, COKATO, DILWORTH)] == [
        [("made", 0, 2)],
        [("bot", 0, 0)],
        [("slip", 1, 1)],
    ]


def test_a_correction_during_the_next_turn_leaves_nobody_spending_what_she_lacks(lesson):
    lesson.slip(DILWORTH, 4, 0)
    lesson.slip(EYOTA, 0, 0)
    lesson.close_with_raid(ANOKA, 4)
    lesson.open()
    lesson.draft("Ann", defense=5, road=5, ready=True)
    lesson.slip(EYOTA, 5, 5)
    with pytest.raises(Refusal, match="Withdraw that slip first"):
        lesson.correct([EYOTA, [0, 1]])
    lesson.correct([DILWORTH, [0, 0]])
    draft = lesson.home("Ann").draft
    assert (draft.defense, draft.road, draft.ready, draft.origin) == (1, 5, False, "correction")
    lesson.do(HOST, "close_turn", turn=2, without_slips=True)


def test_the_last_turn_can_be_corrected_in_the_debrief_and_no_earlier_one(lesson):
    for turn in (1, 2):
        lesson.slip(EYOTA, 0, 1)
        lesson.slip(DILWORTH, 0, 0)
        lesson.close_with_raid(ANOKA, 1)
        lesson.open() if turn == 1 else lesson.do(HOST, "debrief")
    for turn, amounts, words in (
        (1, [0, 2], "Only the turn"),
        (2, [9, 1], "more than Eyota on island 1 had"),
        (2, [0, 1], "nothing has changed"),
    ):
        with pytest.raises(Refusal, match=words):
            lesson.do(HOST, "correct_slips", turn=turn, slips=[[EYOTA, amounts]])
    lesson.correct([EYOTA, [1, 1]])
    assert lesson.home("Ann").final_scores == [10, 10, 10, 10, 9, 7]
