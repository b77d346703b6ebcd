"""Two lessons that differ only in a secret must send the same bytes to everyone else."""

import msgspec
import pytest

from parley.classroom.reports.debrief import island_debriefs
from parley.rooms.refusal import Refusal
from tests.classroom.harness import HOST, Lesson

OUTSIDERS = ["E", "G", "a stranger", HOST]  # Eyota, the next island, nobody, and the projector


def lesson_with(payer, other_island):
    """Yields after every step. `payer` gives 3 to defense, and the pirates always strike Faribault."""
    lesson = Lesson(*"ABCDEFGHIJKL", team_size=1, conditions=[{"turns": 2}, other_island])
    yield lesson
    for _ in range(2):
        lesson.open()
        yield lesson
        for name in "AB":
            lesson.draft(name, defense=3 * (name == payer), road=1, ready=True)
            yield lesson
        lesson.close_with_raid(5, 4)
        yield lesson


def bytes_sent(steps, viewers):
    return [msgspec.json.encode(lesson.seen_by(viewer)) for lesson in steps for viewer in viewers]


def test_nothing_shows_which_region_paid():
    assert bytes_sent(lesson_with("A", {}), OUTSIDERS) == bytes_sent(lesson_with("B", {}), OUTSIDERS)
    assert bytes_sent(lesson_with("A", {}), ["A"]) != bytes_sent(lesson_with("B", {}), ["A"])


def test_the_console_holds_no_regions_secret_unasked():
    one, other = ([lesson.seen_by(HOST, console=True) for lesson in lesson_with(payer, {})] for payer in "AB")
    assert msgspec.json.encode(one) == msgspec.json.encode(other)


@pytest.mark.parametrize(("who", "console"), [(HOST, False), ("A", True), ("a stranger", True)])
def test_only_the_console_is_sent_secrets_or_the_register(who, console):
    *_, lesson = lesson_with("A", {})
    assert lesson.seen_by(who, console, watches={"secrets", "attendance"}).console is None


def test_nothing_shows_another_islands_settings_before_the_debrief():
    changed = {"turns": 30, "announce_end": True, "road_cost": 9}
    # Public scores go on the projector, since a team on paper has no other screen.
    for viewers, other in ((["E", "a stranger"], changed | {"public_scores": True}), ([HOST], changed)):
        assert bytes_sent(lesson_with("A", {}), viewers) == bytes_sent(lesson_with("A", other), viewers)


def test_the_debrief_names_no_region_until_the_instructor_says_so():
    one, other = ([*lesson_with(payer, {})][-1] for payer in "AB")
    with pytest.raises(Refusal, match="has not begun"):
        island_debriefs(one.room)
    for lesson in (one, other):
        lesson.do(HOST, "debrief")
    assert list(island_debriefs(one.room)) == list(island_debriefs(other.room))
    assert bytes_sent([one], OUTSIDERS) == bytes_sent([other], OUTSIDERS)
    assert one.home("E").final_scores == [10, 10, 10, 8, 2, 2]

    one.do(HOST, "debrief", disclosure="scores")
    island = next(island_debriefs(one.room))
    assert (island.named_scores, island.named_spending) == ([2, 8, 10, 10, 10, 2], None)
    one.do(HOST, "debrief", disclosure="spending")
    assert next(island_debriefs(one.room)).named_spending[:2] == [(6, 2), (0, 2)]
