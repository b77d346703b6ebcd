import re
from collections import Counter
from dataclasses import replace

import pytest

from parley.lab.report.differences import comparison_findings
from parley.lab.report.findings import findings
from parley.lab.run.batches import play_batch
from parley.lab.run.job import Job, Variant
from parley.lab.run.probing import probe_job
from parley.lab.stats.analysis import analyse
from parley.lab.stats.comparison import compare
from parley.lab.stats.probes import probes_from
from parley.lab.stats.statistics import Sample, difference
from tests.support.sprint import SprintStudy

REPORTS = 100


def played(job):
    return play_batch(job, range(job.games)).tallies


def analyses(game, games, *variants, bots=("steady",), seed=0):
    job = Job(game="sprint", variants=variants, bots=bots, games=games, seed=seed)
    return [analyse(game, job, *each) for each in zip(variants, played(job), strict=True)]


def clear(found):
    return [finding.text for finding in found if finding.tone == "signal"]


@pytest.mark.parametrize(("seats", "games"), [(2, 4), (4, 4), (3, 6), (2, 12), (4, 25)])
def test_an_even_game_seldom_gets_a_clear_finding(sprint, monkeypatch, seats, games):
    monkeypatch.setattr(SprintStudy, "move_kinds", {"running": SprintStudy.move_kinds["running"]})
    false = 0
    for seed in range(REPORTS):
        job = Job(game="sprint", variants=(Variant("", seats, {}),), bots=("steady",), games=games, seed=seed)
        (tally,) = played(job)
        probing = probe_job(sprint, job, tally, games)
        probes = probes_from(probing.variants, played(probing))
        false += bool(clear(findings(analyse(sprint, job, job.variants[0], tally), probes)))
    assert false <= 0.05 * REPORTS


@pytest.mark.parametrize(("seats", "games"), [(2, 4), (4, 12), (3, 30)])
def test_of_two_even_games_one_is_seldom_called_fairer(sprint, seats, games):
    variants = Variant("short", seats, {}), Variant("long", seats, {"rounds": 2})
    verdicts = [
        comparison_findings(compare(analyses(sprint, games, *variants, seed=seed)))[0]
        for seed in range(REPORTS)
    ]
    assert all("fair" in verdict.text for verdict in verdicts)
    assert len(clear(verdicts)) <= 0.05 * REPORTS


def test_four_games_that_all_move_one_way_prove_nothing_and_twenty_do():
    def change(games):
        lost, won = (Sample(Counter({(value, 1): games})) for value in (0, 1))
        return difference(lost, won, won, comparisons=20)

    assert (change(4).excludes(0), change(20).excludes(0)) == (False, True)


def test_a_real_edge_is_found_and_told_once(sprint):
    (analysis,) = analyses(sprint, 100, Variant("", 2, {"head_start": [2, 0, 0, 0]}))
    (told,) = clear(findings(analysis))
    assert re.fullmatch(r"By turn order, “1st” wins .* where the average is .*", told)


@pytest.fixture
def sides(sprint, monkeypatch):
    """As in Rivendell, seat 0 or 2 begins, and they play one side. The second place is always seat 1."""
    setup, traits = sprint.setup, SprintStudy.traits

    def even_seat_begins(seats, options, version, chance, announce):
        track, first = setup(seats, options, version, chance, announce), chance.pick(range(0, seats, 2))
        return replace(track, first=first, totals=[options.paint * (seat % 2) for seat in range(seats)])

    monkeypatch.setattr(sprint, "setup", even_seat_begins)
    monkeypatch.setattr(
        SprintStudy, "traits", lambda self, seat: {"Side": "AB"[seat % 2], **traits(self, seat)}
    )
    return sprint


def test_a_sides_edge_is_not_told_again_as_one_of_seat_or_turn_order(sides):
    found = findings(*analyses(sides, 200, Variant("", 3, {"paint": 3})))
    (told,) = clear(found)
    assert told.startswith("By side, “B” wins")
    assert sum("That follows from the differences by" in finding.text for finding in found) == 2


def test_traits_that_go_with_the_seat_are_told_with_it(sides):
    (analysis,) = analyses(sides, 100, Variant("", 2, {"paint": 3}))
    (told,) = clear(findings(analysis))
    assert told.endswith("Side and turn order go with the seat in these games.")
    assert [each.trait for each in analysis.breakdowns] == ["Seat"]


@pytest.mark.parametrize("seats", [2, 3])
def test_a_comparison_tells_a_change_in_wins_once(sides, seats):
    both = analyses(sides, 200, Variant("a", seats, {}), Variant("b", seats, {"paint": 3}))
    assert sum(told.startswith("Wins") for told in clear(comparison_findings(compare(both)))) == 1


def test_more_seats_winning_less_each_is_no_finding(sprint):
    both = analyses(sprint, 200, Variant("a", 2, {}), Variant("b", 4, {}))
    assert not [told for told in clear(comparison_findings(compare(both))) if told.startswith("Wins")]


def test_scores_that_only_say_who_won_get_no_finding_and_no_impossible_range(shell):
    text = shell.output("simulate", "rivendell", "--games", 4, "--jobs", 1, "--probes", 0)
    assert "Scores do differ" not in text
    assert not re.search(r"Seat \d.*\(-", text)


def test_a_comparison_leads_with_fairness_and_tells_seat_from_turn_order(sprint):
    even, skewed = Variant("a", 2, {}), Variant("b", 2, {"head_start": [3, 0, 0, 0]})
    verdict, order, seat, *_ = comparison_findings(compare(both := analyses(sprint, 400, even, skewed)))
    assert (verdict.tone, verdict.text.partition(".")[0]) == ("signal", "“b” is less fair than “a”")
    assert order.text.startswith("Wins by turn order (when a player moves): whoever plays ")
    assert seat.text == "With 400 games each, no change is clear in wins by seat (where a player sits)."
    assert comparison_findings(compare(analyses(sprint, 100, skewed, even)))[0].text.startswith(
        "“a” is fairer"
    )
    assert comparison_findings(compare([both[1], both[1]]))[0].text.startswith("These games cannot tell")


def test_one_game_is_not_told_as_a_habit(sprint):
    text = " ".join(each.text for each in findings(*analyses(sprint, 1, Variant("", 2, {}))))
    assert re.search(r"The game lasted \d+ ", text)
    assert not re.search("Every game|in ten|a game|halfway", text)


def test_a_group_that_players_fall_into_is_told_plainly_and_last(sprint, monkeypatch):
    def traits(study, seat):
        leads = study.state.totals[seat] == max(study.state.totals)
        return {"Mood": "Glad" if leads == bool(study.state.options.paint) else "Sad"}

    monkeypatch.setattr(SprintStudy, "traits", traits)
    both = analyses(sprint, 60, Variant("a", 2, {}), Variant("b", 2, {"paint": 3}))
    last = comparison_findings(compare(both))[-1].text
    assert re.match(r"Players who end up with “Mood: (Glad” win more|Sad” win less) often, from ", last)
