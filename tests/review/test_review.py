"""The review of a record, through `parley review` where that can show it."""

import json

import pytest

import parley
from parley.engine.chance import ScriptedChance
from parley.engine.outlook import final_chances
from parley.engine.record import read_record
from parley.engine.registry import find_game
from parley.review import MAX_STEPS, Effort, review_record
from parley.review.chart import MOST_POINTS
from parley.review.estimates import Estimator
from parley.review.judging import Judge
from tests.support.matches import play_out

EDITIONS = [
    (game, edition) for game in parley.game_ids() for edition in (None, *find_game(game).other_editions)
]


@pytest.fixture
def brief(monkeypatch):
    """Few samples are enough for what does not depend on the figures."""
    monkeypatch.setattr("parley.review.chart.MOST_SAMPLES", 2)
    monkeypatch.setattr("parley.review.chart.MOST_POINTS", 12)
    monkeypatch.setattr("parley.review.reviewing.CHOICES_CHECKED", 1)


def saved(match, path, **changes):
    path.write_text(json.dumps(match.record() | changes))
    return path


@pytest.mark.parametrize(("game", "edition"), EDITIONS)
def test_every_game_has_chances_from_start_to_result_and_moments_in_words(brief, game, edition):
    seats = find_game(game).about.min_seats
    match = play_out(parley.new_match(game, seats, 3, {"edition": edition} if edition else {}), "random")
    # It is always late, so the hard bot and the estimates take as few samples as they can.
    found = review_record(read_record(match.record()), effort=Effort(time_spent=lambda: 2))
    steps = [point.step for point in found.chances]
    assert steps == sorted(set(steps))
    assert (steps[0], steps[-1]) == (0, len(match.steps))
    assert len(steps) < MOST_POINTS
    for point in found.chances:
        assert len(point.by_seat) == seats
        assert min(point.by_seat) >= 0
        assert sum(point.by_seat) == pytest.approx(1, abs=0.001)
    assert found.chances[-1].by_seat == pytest.approx(final_chances(match.result), abs=0.001)
    assert 1 <= len(found.moments) <= 3
    for moment in found.moments:
        assert {moment.step - 1, moment.step} <= set(steps)
        assert f"Seat {moment.subject}'s chances" in moment.text


def test_the_command_prints_the_same_review_each_time_as_json_or_in_words(brief, shell, tmp_path):
    match = play_out(parley.new_match("torrent", 3, 1), "random")
    record = saved(match, tmp_path / "game.json", names=["Ann", "Bo\n\x1b[2J", "Cy"])
    found = shell.json("review", record)
    assert found == shell.json("review", record)
    assert set(found["chances"][0]) == {"step", "by_seat"}
    printed = shell.output("review", record)
    for moment in found["moments"]:
        assert f"Move {moment['step']}: {moment['text']}" in printed
        assert moment["seat"] == match.steps[moment["step"] - 1].seat
    assert "\x1b" not in printed


def test_the_command_refuses_what_it_cannot_review(shell, tmp_path, plugin):
    match = parley.new_match("frio", 6)
    assert "--seat allows 0 to 5" in shell.error("review", saved(match, tmp_path / "a.json"), "--seat", 6)
    steps = [{"seat": 0, "action": {"type": "roll"}}] * (MAX_STEPS + 1)
    assert "up to 5,000 moves" in shell.error("review", saved(match, tmp_path / "b.json", steps=steps))
    assert "Step 1" in shell.error("review", saved(match, tmp_path / "c.json", steps=steps[:1]))
    bazaar = saved(parley.new_match("bazaar", 3), tmp_path / "d.json")
    assert "the hard bot cannot play it" in shell.error("review", bazaar)


def fork(*moves):
    """Plays the plugin in which each seat in turn may win outright, toss a coin for the win, or resign."""
    match = parley.new_match("fork", 2)
    for way, coin in moves:
        match.play(match.to_act[0], {"type": "go", "way": way}, ScriptedChance(coin))
    return review_record(read_record(match.record() | {"names": ["Ann", "Bo"]}))


def test_throwing_a_won_game_away_is_a_choice_and_the_hard_bot_names_the_win(plugin):
    found = fork(("resign", []))
    (moment,), (mistake,) = found.moments, found.mistakes
    assert (moment.step, moment.seat, moment.kind, moment.after) == (1, 0, "choice", 0)
    assert moment.advice.endswith("the hard bot would have chosen “Go: way win”, for 99% in place of 1%.")
    assert (mistake.seat, mistake.before, mistake.after) == (0, 1, 0)


def test_a_lost_toss_is_luck_though_tossing_was_a_mistake(plugin):
    found = fork(("toss", [1]))
    assert (found.moments[0].kind, found.moments[0].after) == ("luck", 0)
    assert "That was luck." in found.moments[0].text
    assert found.mistakes[0].after == pytest.approx(0.5, abs=0.1)


def test_the_best_move_is_no_mistake(plugin):
    found = fork(("win", []))
    assert found.moments[0].advice == "In Ann's place, the hard bot would have done the same."
    assert not found.mistakes


def island(payer):
    """`payer` pays on the first turn, and the other inland region on the second. The host ends it."""
    match, other = parley.new_match("frio", 6, options={"turns": 5}), 5 - payer
    for paying in (payer, other, None):
        for seat in range(6):
            spending = {"defense": 1, "road": 4} if seat == paying else {"defense": 0, "road": 0}
            match.play(seat, {"type": "spend", **spending}, ScriptedChance([0, 2]))
    match.play(None, {"type": "end"})
    return read_record(match.record())


def test_frio_is_reviewed_alike_whoever_paid_except_for_a_seat_that_knows(monkeypatch):
    monkeypatch.setattr("parley.review.chart.MOST_SAMPLES", 20)
    for seat in (None, 0):
        assert review_record(island(2), seat) == review_record(island(3), seat)
    assert review_record(island(2), 2) != review_record(island(3), 2)
    public = review_record(island(2))
    assert public.moments
    assert not public.mistakes
    assert not any("Spend" in moment.text for moment in public.moments)


def test_advice_is_the_same_whatever_the_others_have_sealed(monkeypatch):
    monkeypatch.setattr("parley.review.chart.MOST_SAMPLES", 4)

    def advice(kind):
        match = parley.new_match("torrent", 3, 1)
        match.apply(0, {"type": "prefer", "kinds": [kind]})
        match.apply(1, {"type": "prefer", "kinds": ["audio", "video", "software"]})
        return Judge(Estimator(match, None, Effort()), range(8)).advice(2)

    assert advice("audio").chance
    assert advice("audio") == advice("document")


def test_progress_only_rises_and_ends_at_one(brief):
    reported = []
    match = play_out(parley.new_match("frio", 6, 1), "random")
    review_record(read_record(match.record()), effort=Effort(on_progress=reported.append))
    assert reported == sorted(reported)
    assert len(set(reported)) > 5
    assert reported[-1] == 1
