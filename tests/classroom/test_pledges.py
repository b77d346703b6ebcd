import msgspec
import pytest

from parley.classroom.reports import exports
from parley.classroom.reports.debrief import island_debriefs
from parley.games.frio.rules.state import Promise
from parley.rooms.refusal import Refusal
from tests.classroom.harness import HOST, Lesson


def in_turn_two(teams, **settings):
    lesson = Lesson(*teams, team_size=1, **settings)
    lesson.open()
    lesson.close_with_raid(5, 1)
    lesson.open()
    return lesson


def heard_by(lesson, who):
    return [pledge and (pledge.defense, pledge.road) for pledge in lesson.home(who).view.pledges]


def test_a_new_class_has_pledges_which_only_their_island_and_the_projector_see():
    lesson = in_turn_two("ABCDEFG")
    elsewhere = lesson.seen_by("G")
    lesson.pledge("A", 1, 1)
    lesson.pledge("A", 20, 0)
    assert heard_by(lesson, "F") == [(20, 0), *[None] * 5]
    assert lesson.seen_by(HOST).islands[0].pledges[0] == Promise(20, 0)
    assert lesson.seen_by("G") == elsewhere
    lesson.close()
    lesson.open()
    assert heard_by(lesson, "F") == [None] * 6
    assert lesson.home("F").view.past_pledges[1][0] == Promise(20, 0)


def test_a_pledge_is_refused_where_the_rules_or_the_moment_forbid_it():
    def refused(words, who, defense=1):
        with pytest.raises(Refusal, match=words):
            lesson.pledge(who, defense, 1)

    lesson = Lesson(*"ABCDEFG", team_size=1, conditions=[{"pledges": True}, {}])
    lesson.open()
    refused("begin on turn 2", "A")
    lesson.close()
    refused("not open", "A")
    lesson.open()
    assert [island.pledges for island in lesson.seen_by(HOST).islands] == [(None,) * 6, None]
    refused("without pledges", "G")
    refused("at most 20", "A", 21)
    lesson.draft("A", ready=True)
    refused("Reopen the draft", "A")
    lesson.set("paper", 1)
    refused("on paper", "B")
    lesson.run_out_of_time()
    refused("Time is up", "C")
    with pytest.raises(Refusal, match="no such region"):
        lesson.enter_pledge(12, [1, 1])


def test_bots_pledge_by_character_and_speak_for_no_region_that_people_decide():
    lesson = in_turn_two("A", bot="big_talker")
    assert heard_by(lesson, "A") == [None, *[(2, 3)] * 5]
    lesson.set("paper", 1)
    lesson.slip(1, 0, 0)
    lesson.slip(2, 0, 0)
    assert heard_by(lesson, "A") == [None, None, None, *[(2, 3)] * 3]
    lesson.close()
    assert lesson.room.island(0).reports[-1].defense == 0
    lesson.open()
    assert heard_by(lesson, "A") == [None, None, None, *[(2, 3)] * 3]


@pytest.mark.parametrize(("promised", "given"), [(0, 0), (6, 1)])
def test_a_bot_hears_the_islands_pledges_before_it_spends(promised, given):
    lesson = in_turn_two("ABCDE", conditions=[{"pledges": True, "largest_raid": 6}])
    for team in "ABCDE":
        lesson.pledge(team, promised, 0)
    lesson.close()
    assert lesson.room.island(0).accounts[-1][5].defense == given


def test_the_instructor_enters_changes_and_withdraws_a_pledge_even_after_its_slip():
    lesson = in_turn_two("ABCDEF")
    lesson.set("paper", 1, 2)
    lesson.enter_pledge(1, [1, 1])
    lesson.enter_pledge(2, [4, 4])
    lesson.slip(1, 0, 0)
    lesson.run_out_of_time()
    lesson.enter_pledge(1, [3, 0])
    lesson.enter_pledge(2, None)
    assert heard_by(lesson, "A")[:3] == [None, (3, 0), None]


def test_a_correction_keeps_the_pledges_of_its_turn_and_of_the_next():
    lesson = in_turn_two("ABCDEF")
    lesson.enter_pledge(1, [3, 0])
    lesson.slip(1, 0, 0)
    lesson.close()
    lesson.open()
    lesson.pledge("A", 2, 2)
    for defense in (4, 2):
        lesson.correct([1, [defense, 0]])
        view = lesson.home("A").view
        assert (view.history[-1].defense, view.past_pledges[1][1]) == (defense, Promise(3, 0))
        assert heard_by(lesson, "A")[:2] == [(2, 2), None]


@pytest.mark.parametrize(
    ("teams", "pledgers", "is_shown"),
    [
        ("ABCDEF", "AB", True),
        ("ABCDEF", "A", False),
        ("AB", "A", False),
        ("A", "", False),
        ("AB", "AB", True),
        ("", "", True),
    ],
)
def test_no_total_is_set_beside_a_promise_that_one_team_answers_for(teams, pledgers, is_shown):
    lesson = in_turn_two(teams, bot="free_rider")
    for team in pledgers:
        lesson.pledge(team, 2, 1)
    lesson.close()
    total = Promise(2 * len(pledgers), len(pledgers))
    assert lesson.seen_by(HOST).islands[0].pledged == (total if is_shown else None)
    for disclosure, shown in (("totals", is_shown), ("scores", is_shown), ("spending", True)):
        lesson.do(HOST, "debrief", disclosure=disclosure)
        pledged = [turn.pledged for turn in next(island_debriefs(lesson.room)).turns]
        assert pledged == [None, total if shown else None]


def test_nothing_shows_whether_those_who_pledged_were_those_who_gave():
    def seen_when(payer):
        lesson = in_turn_two("ABCDEF")
        for team in "AB":
            lesson.pledge(team, 2, 0)
        lesson.draft(payer, defense=2)
        lesson.close_with_raid(5, 1)
        at_the_reveal = lesson.seen_by(HOST), lesson.seen_by("E")
        lesson.do(HOST, "debrief")
        return msgspec.json.encode([at_the_reveal, *island_debriefs(lesson.room)])

    assert seen_when("A") == seen_when("B") == seen_when("C")


def test_the_export_tells_silence_from_a_pledge_of_nothing():
    lesson = in_turn_two("ABCDEFG", conditions=[{"pledges": True}, {}])
    lesson.pledge("A", 3, 1)
    lesson.pledge("B", 0, 0)
    lesson.pledge("D", 1, 1)
    lesson.close()
    _, *rows = (row[-5:] for row in exports.decisions(lesson.room))
    assert rows[0] == (True, None, None, None, None)
    assert rows[6:9] == [(True, 3, 1, 4, 2), (True, 0, 0, 4, 2), (True, None, None, 4, 2)]
    assert rows[-1] == (False, None, None, None, None)
