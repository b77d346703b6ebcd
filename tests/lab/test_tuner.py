import csv
import io
import json
import re
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

from parley.lab.run import running
from parley.lab.run.job import Variant
from parley.lab.run.workers import Workers
from parley.lab.tune.goals import read_goals
from parley.lab.tune.space import Space
from parley.lab.tune.tuner import CONFIRMING, Plan, Tuner

pytestmark = pytest.mark.usefixtures("sprint")

UNFAIR = "tune", "sprint", "--jobs", 1, "--set", "head_start.1st=3"


def tuner_of(game, varied, **hooks):
    space = Space(game, Variant("", 2, {"head_start": [3, 0, 0, 0]}), varied)
    plan = Plan(
        space=space, goals=read_goals([]), bots=("steady",), games=10, trials=6, **hooks.pop("plan", {})
    )
    return Tuner(plan, Workers(None, 1), **hooks)


def test_it_mends_what_is_unfair_and_leaves_the_rest_alone(shell):
    varied = "--vary", "2nd=0..8", "--vary", "paint=0..20"
    # The 300 games that confirm it can place a share only within 6 points. The next value is 15 points off.
    found = shell.json(*UNFAIR, *varied, "--games", 60, "--trials", 24, "--goal", "fair=8")
    assert (found["options"], found["good_enough"], found["tried"] >= 24) == (
        {"2nd": 3, "paint": 0},
        True,
        True,
    )
    linked = parse_qs(urlsplit(found["table"]).query)
    assert json.loads(linked["options"][0]) == found["all_options"] == {"head_start": [3, 3, 0, 0]}


def test_it_says_when_no_candidate_is_good_enough(shell):
    flags = *UNFAIR, "--vary", "2nd=0..1", "--games", 40
    text = shell.output(*flags, "--report", "r.html")
    assert "No candidate is good enough. The nearest, allowing for the size of each change, is 2nd=1" in text
    assert "No candidate is good enough" in Path("r.html").read_text("utf-8")
    assert shell.json(*flags)["good_enough"] is False


def test_a_few_games_make_nothing_sure(shell):
    text = shell.output("tune", "sprint", "--jobs", 1, "--vary", "paint=0,1", "--games", 2, "--goal", "draws")
    assert "The best is the unchanged game. It meets the goals in these games, but they are too few" in text


@pytest.mark.parametrize(
    ("flags", "best"),
    [
        ("--vary rounds=1..9 --goal length=6..8", 6),
        ("--vary ties_draw=true,false --set ties_draw=true --goal draws=5", False),
        ("--vary rounds=2,8 --set rounds=2 --set 1st=20 --goal skill=55 --goal length=5..", 8),
        ("--vary 1st=0,20 --set 1st=20 --set rounds=2 --goal open=90", 0),
        ("--vary 1st=0,20 --set 1st=20 --goal even=turn_order", 0),
        ("--vary 1st=0,20 --set 1st=20 --set rounds=2 --goal skill=58", 0),
    ],
)
def test_other_goals_choose_the_smallest_change_that_meets_them(shell, flags, best):
    found = shell.json("tune", "sprint", "--jobs", 1, "--games", 30, *flags.split())
    assert (*found["options"].values(), found["good_enough"]) == (best, True)


def test_the_goal_moves_is_missed_while_one_kind_can_be_spared(shell):
    found = shell.json("tune", "sprint", "--jobs", 1, "--games", 30, "--vary", "paint=0,1", "--goal", "moves")
    assert found["goals"]["moves"]["verdict"] == "missed"
    assert found["goals"]["moves"]["value"] == pytest.approx(0.5, abs=0.1)


def test_the_confirmation_plays_seeds_that_the_search_did_not_and_simulate_repeats_it(shell, monkeypatch):
    seeds, play_batch = {True: set(), False: set()}, running.play_batch

    def noting(job, numbers):
        seeds[job.with_rows].update(map(job.seed_of, numbers))
        return play_batch(job, numbers)

    monkeypatch.setattr(running, "play_batch", noting)
    found = shell.json(*UNFAIR, "--vary", "2nd=0..5", "--games", 10, "--csv", "rows.csv")
    assert (len(seeds[True]), len(seeds[False]), seeds[True] & seeds[False]) == (50, 30, set())
    with Path("rows.csv").open(encoding="utf-8-sig") as file:
        assert {int(row["seed"]) for row in csv.DictReader(file)} == seeds[True]
    chosen = f"head_start={found['all_options']['head_start']}"
    again = shell.output("simulate", "sprint", "--jobs", 1, "--games", 50, "--set", chosen)
    assert f"{0.5 + found['goals']['fair']['value']:.1%}" in again


def test_the_result_does_not_depend_on_the_jobs(shell):
    flags = "tune", "frio", "--vary", "turns=1..4", "--vary", "upkeep=0..3", "--games", 4, "--trials", 6
    assert shell.json(*flags, "--jobs", 1) == shell.json(*flags, "--jobs", 2)


def test_progress_only_grows_and_a_caller_can_stop_it(sprint):
    seen = []
    whole = tuner_of(sprint, ["2nd=0..8"], on_progress=seen.append).tune()
    done = [each.done for each in seen]
    assert (done, done[-1], seen[-1].stage, whole.was_stopped) == (sorted(done), 1, CONFIRMING, False)
    seen.clear()
    cut = tuner_of(sprint, ["2nd=0..8"], on_progress=seen.append, should_stop=lambda: len(seen) > 2).tune()
    assert (len(seen), cut.was_stopped, cut.is_confirmed) == (3, True, False)
    assert tuner_of(sprint, ["2nd=0..8"], should_stop=lambda: True).tune() is None


def test_a_spent_time_budget_still_gives_a_result_and_says_so(sprint):
    tuning = tuner_of(sprint, ["2nd=0..8"], plan={"seconds": 1e-9}).tune()
    assert (tuning.ran_out_of_time, tuning.was_stopped, tuning.best.tally.games) == (True, False, 1)


def test_values_that_only_go_together_are_searched(shell):
    varied = "--vary", "start.sue-1=e13,i13", "--vary", "start.sue-2=e13,i13"
    flags = "--set", "max_rounds=1", "--games", 1, "--bots", "random", "--jobs", 1
    assert shell.json("tune", "rivendell", *varied, *flags)["tried"] == 2


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("", "vary needs at least one setting"),
        ("--vary rounds=0..3", "rounds allows a whole number (1 to 50), not 0"),
        ("--vary speed=1,2", "has no option 'speed'"),
        ("--vary 2nd=1,2 --vary head_start.2nd=3,4", "head_start.2nd is named twice"),
        ("--vary paint=1,2 --goal fun", "goal allows fair, draws, open, skill, moves, length or even"),
        ("--vary paint=1,2 --games 2 --goal even=luck", "The goal even allows Bot"),
        ("--vary paint=8..4", "lower end first, as in 4..8"),
        ("--seats 2 --vary 3rd=0,1", "head_start.3rd would change nothing with 2 seats"),
        ("--vary paint=1,2 --goal draws=200", "draws allows a percentage from 0 to 100"),
        ("--vary paint=1,2 --goal length=9..3", "length allows a median such as"),
        ("--vary paint=1,2 --minutes nan", "minutes allows a number above 0"),
    ],
)
def test_bad_input_is_refused_in_a_line(shell, flags, message):
    assert message in shell.error("tune", "sprint", "--jobs", 1, *flags.split())


def test_a_sweep_names_its_fairest_value(shell):
    flags = "sweep", "sprint", "2nd=1..5", "--set", "1st=3", "--games", 150, "--jobs", 1
    assert "The fairest is 2nd=3: no seat or place" in shell.output(*flags)
    assert shell.json(*flags)["fairest"] == "2nd=3"


def test_it_says_what_it_started_from_and_offers_nothing_worse_than_that(shell):
    flags = "--set", "rounds=2", "--vary", "1st=30,40", "--games", 20
    text = " ".join(shell.output(*UNFAIR, *flags).split())
    assert "The nearest, allowing for the size of each change, is the unchanged game" in text
    assert "The unchanged game has 1st=3. There, the 1st to play won most" in text
    assert "It has your own settings, so it is not the game as written." in text


def test_it_says_why_the_best_beat_others_that_meet_the_goals(shell):
    flags = "tune", "sprint", "--jobs", 1, "--vary", "paint=0,1", "--games", 2, "--goal", "draws"
    text = " ".join(shell.output(*flags).split())
    assert "The goals are also met by paint=1, and the smallest change wins." in text
    assert "your own settings" not in text


def test_the_seat_that_won_most_is_given_its_title(shell):
    flags = "--seats", 2, "--vary", "flight_range=5,6", "--games", 2, "--jobs", 1
    assert re.search(r"There, seat \d \(('Sues|Agents)", shell.output("tune", "rivendell", *flags))


def test_a_sweep_doubts_its_fairest_only_for_values_that_may_be_as_fair(shell):
    text = shell.output("sweep", "sprint", "2nd=0..5", "--games", 60, "--jobs", 1)
    assert "The fairest is 2nd=1" in text
    # With 2nd=3, the second player wins 76% of these games.
    assert "Within noise, 2nd=0 and 2nd=2 may be as fair." in text


def test_a_terminal_is_shown_a_progress_bar(shell, monkeypatch):
    terminal = io.StringIO()
    terminal.isatty = lambda: True
    monkeypatch.setattr("sys.stderr", terminal)
    monkeypatch.setenv("TERM", "xterm")
    shell.json("tune", "frio", "--vary", "turns=1,2", "--games", 2, "--jobs", 1)
    assert "Confirming" in terminal.getvalue()
    assert "2 tried" in terminal.getvalue()
