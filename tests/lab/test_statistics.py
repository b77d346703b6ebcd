import random
from collections import Counter

import pytest

from parley.lab.run.watching import Watcher
from parley.lab.stats.statistics import Sample, difference, percentile, student_quantile
from tests.support.server import Server, run_parley


def sample(values, seats=1):
    return Sample(Counter((value, seats) for value in values))


def test_a_share_gets_wilsons_interval():
    won = sample([1] * 81 + [0] * 182).share()
    assert (won.low, won.high) == pytest.approx((0.2553, 0.3662), abs=3e-4)  # Newcombe's worked example
    assert sample([0] * 20).share().high == pytest.approx(0.1611, abs=1e-4)


@pytest.mark.parametrize(
    ("games", "tabled"), [(3, 4.303), (6, 2.571), (11, 2.228), (31, 2.042), (1001, 1.962)]
)
def test_students_quantile_matches_the_tables(games, tabled):
    assert student_quantile(games) == pytest.approx(tabled, abs=0.0005)


def test_seats_of_one_game_do_not_count_as_separate_games():
    scores = [3, 9, 4, 7, 5, 8]
    assert sample([4 * score for score in scores], seats=4).estimate() == sample(scores).estimate()


def test_intervals_cover_the_truth_about_95_times_in_100():
    source = random.Random(1)
    runs = [sample(source.random() < 0.3 for _ in range(100)) for _ in range(1000)]
    assert 930 <= sum(not run.share().excludes(0.3) for run in runs) <= 975


def test_pairing_finds_a_small_change_that_luck_would_hide():
    first, gaps = list(range(0, 300, 10)), [1, 2, 0] * 10
    second = sample(map(sum, zip(first, gaps, strict=True)))
    assert difference(sample(first), second, sample(gaps)).excludes(0)
    assert not difference(sample(first), second, None).excludes(0)


def test_percentiles():
    assert [percentile({1: 5, 2: 90, 9: 5}, part) for part in (0.05, 0.5, 0.95, 0.96)] == [1, 2, 2, 9]


def test_a_tie_is_no_lead_change_until_someone_else_comes_out_ahead():
    watcher = Watcher.__new__(Watcher)
    watcher.leaders = list(map(frozenset, [{0, 1, 2}, {0}, {0, 1}, {0}, {0, 1}, {1}, {2}, {2}]))
    assert watcher.lead_changes() == 2
    assert [watcher.leaders_win(part, [1]) for part in (0.25, 0.4, 0.75, 0.9)] == [0, 0.5, 1, 0]


@pytest.mark.parametrize("comparisons", [1, 5, 50])
def test_students_quantile_is_exact_at_three_games(comparisons):
    level = 1 - 0.05 / comparisons
    exact = level * (2 / (1 - level**2)) ** 0.5  # With two degrees of freedom, t has this closed form.
    assert student_quantile(3, comparisons) == pytest.approx(exact)


def test_only_a_report_with_intervals_loads_scipy(tmp_path):
    (tmp_path / "scipy.py").write_text("raise SystemExit('SciPy was loaded.')")
    trap = {"PYTHONPATH": str(tmp_path)}  # Worker processes inherit it.
    command = "simulate", "frio", "--games", 4, "--bots", "random"
    quiet = run_parley(*command, "--jobs", 2, "--json", "--csv", tmp_path / "games.csv", env=trap)
    assert (quiet.returncode, quiet.stderr) == (0, "")
    assert "SciPy was loaded." in run_parley(*command, "--jobs", 1, env=trap).stderr
    with Server(tmp_path, env=trap) as server:
        assert server.table(start=True, names=["Ann"]).state()
