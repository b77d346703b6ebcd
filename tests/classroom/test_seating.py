import pytest

from parley.classroom.seating import MAX_STUDENTS
from parley.rooms.refusal import Refusal
from tests.classroom.harness import HOST, Lesson

ROSTER = [
    ("Zoë Åberg", "0041"),
    ("José Luis Núñez", "0107"),
    ("Mei O'Hara", "2210"),
    ("Sam Lee", "7"),
    ("Sam Lee", "8"),
]


def crowd(count):
    return [f"Student {number}" for number in range(count)]


def test_one_island_fills_evenly_before_the_next_is_added():
    assert Lesson(*crowd(14), team_size=2).sizes() == [2] * 6 + [1, 1, 0, 0, 0, 0]


def test_neighbours_form_a_team_that_strangers_are_not_put_into():
    lesson = Lesson(team_size=2)
    lesson.join("Ann", "new_team")
    for name in crowd(11):
        lesson.join(name)
    lesson.join("Bo", lesson.home("Ann").place)
    assert lesson.team_of("Ann") == ["Ann", "Bo"]
    with pytest.raises(Refusal, match="team is full"):
        lesson.join("Cleo", lesson.home("Ann").place)
    lesson.do(HOST, "move_student", person=lesson.id("Cleo"), place=lesson.home("Ann").place)
    assert lesson.team_of("Ann") == ["Ann", "Bo", "Cleo"]


@pytest.mark.parametrize(
    ("typed", "first_name"),
    [
        ("0041", "Zoë"),
        (" 41 ", "Zoë"),
        ("zoe aberg", "Zoë"),
        ("Åberg, Zoë", "Zoë"),
        ("Jose Nunez", "José"),
        ("MEI O\u2019HARA", "Mei"),
        ("8", "Sam"),
    ],
)
def test_a_student_joins_by_her_id_or_name_and_is_marked_present(typed, first_name):
    lesson = Lesson(roster=ROSTER)
    lesson.enter("phone", typed)
    assert lesson.seen_by("phone").me.name == first_name
    assert lesson.seen_by(HOST, console=True).console.listed_present == 1


@pytest.mark.parametrize(
    ("typed", "words"), [("Sam Lee", "More than one"), ("Zoë", "not on the class list"), ("", "not on")]
)
def test_a_doubtful_name_is_refused_without_naming_anyone(typed, words):
    with pytest.raises(Refusal, match=words):
        Lesson(roster=ROSTER).enter("phone", typed or " ")


def test_neither_students_nor_the_projector_are_sent_the_list():
    lesson = Lesson("0041", roster=ROSTER)
    for viewer in ("0041", "a stranger", HOST):
        assert not any(
            word in str(lesson.seen_by(viewer)) for word in ("Åberg", "Núñez", "Mei", "0041", "2210")
        )


def test_a_list_uploaded_late_finds_those_already_here():
    lesson = Lesson("Mei OHara", "A guest")
    lesson.upload(ROSTER)
    assert [each.guest for team in lesson.seen_by(HOST).controls.teams[0] for each in team] == [False, True]


def test_before_play_her_id_brings_her_back_on_a_new_phone():
    lesson = Lesson("0041", roster=ROSTER)
    lesson.enter("new phone", "Zoe Aberg")
    assert (lesson.home("new phone").place, lesson.seen_by("0041").lost) == (0, "moved")


def test_without_a_list_a_taken_name_is_not_taken_over_by_accident():
    lesson = Lesson("Sam")
    with pytest.raises(Refusal, match="Add an initial"):
        lesson.enter("other phone", "sam")
    lesson.enter("other phone", "sam", returning=True)
    assert lesson.home("other phone").place == 0


@pytest.fixture
def playing():
    lesson = Lesson("Ann", "Bo")
    lesson.join("Cleo", 0)
    lesson.open()
    return lesson


@pytest.mark.parametrize("approver", ["Cleo", HOST])
@pytest.mark.parametrize("returning", [False, True])
def test_once_play_has_begun_a_region_opens_only_at_a_tap(playing, approver, returning):
    if returning:
        playing.enter("late", "Ann", returning=True)
    else:
        playing.join("late", 0)
    assert playing.home("late") is None
    for outsider in ("Bo", "late"):
        with pytest.raises(Refusal, match="Only that team"):
            playing.do(outsider, "admit", person=playing.id("late"), allow=True)
    playing.do(approver, "admit", person=playing.id("late"), allow=True)
    assert playing.home("late").place == 0
    assert (playing.seen_by("Ann").me is None) == returning


def test_latecomers_are_spread_over_the_bots_regions_and_admitted_together(playing):
    for name in crowd(4):
        playing.join(name)
    playing.enter("impostor", "Bo", returning=True)
    playing.do(HOST, "admit_all")
    assert playing.sizes() == [2, 1, 1, 1, 1, 1]
    assert playing.home("impostor") is None


def test_a_student_cannot_wander_once_play_has_begun(playing):
    for place in (None, 3):
        with pytest.raises(Refusal, match="only the instructor"):
            playing.do("Ann", "choose_place", place=place)


def test_removing_someone_also_drops_a_claim_to_be_them(playing):
    playing.enter("late", "Bo", returning=True)
    playing.do(HOST, "remove_student", person=playing.id("Bo"))
    assert playing.seen_by(HOST).controls.requests == []


def test_whoever_is_declined_is_told_so(playing):
    playing.enter("new phone", "Bo", returning=True)
    playing.join("late", 0)
    for who in ("new phone", "late"):
        playing.do(HOST, "admit", person=playing.id(who), allow=False)
    assert (playing.seen_by("new phone").lost, playing.seen_by("late").me.turned_away) == ("declined", 0)
    playing.do("late", "choose_place", place=1)
    assert playing.seen_by("late").me.turned_away is None


def test_a_full_class_takes_a_new_phone_but_no_new_student():
    lesson = Lesson("Ann")
    for name in crowd(MAX_STUDENTS - 1):
        lesson.enter(name)
    lesson.open()
    with pytest.raises(Refusal, match="holds 1,000"):
        lesson.enter("One more")
    lesson.enter("new phone", "Ann", returning=True)
    lesson.do(HOST, "admit", person=lesson.id("new phone"), allow=True)
    assert lesson.home("new phone").place == 0


def test_nobody_is_put_in_a_region_on_paper_or_reads_its_ledger_unasked():
    lesson = Lesson(team_size=1)
    lesson.set("paper", 0, 1)
    lesson.join("Ann")
    lesson.join("Bo", 0)
    assert (lesson.home("Ann").place, lesson.home("Bo"), lesson.seen_by("Bo").me.request.place) == (
        2,
        None,
        0,
    )
