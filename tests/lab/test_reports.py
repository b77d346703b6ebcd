import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import parley
from parley.engine.registry import find_game
from parley.engine.study import HeatMap
from parley.lab.report import charts
from parley.lab.run.settings import read_variant, sweep_settings
from parley.lab.stats.analysis import Heat

QUICK = "--jobs", 1, "--bots", "random"


@pytest.mark.parametrize("game", parley.game_ids())
@pytest.mark.parametrize("games", [1, 8])
def test_every_game_gets_a_whole_page_that_fetches_nothing(shell, game, games):
    shell.output("simulate", game, "--games", games, "--report", "report.html", *QUICK)
    page = Path("report.html").read_text("utf-8")
    headings = re.findall(r"<h[23]>(.*?)<", page)
    assert headings[0] == "Findings"
    assert {"Who wins", "How games go", "Unused actions", "Heat maps"} <= set(headings)
    assert "Bots are not people" in page
    assert not re.search(r"<script|src=|url\(|@import|\bnan\b|\binf\b", page)


def test_chance_alone_is_called_noise_and_skill_is_not(shell):
    text = shell.output("simulate", "torrent", "--games", 60, "--bots", "steady,random,random", "--jobs", 1)
    assert re.search(r"By seat, wins run from .* only noise", text)
    assert re.search(r"By bot, steady wins .* a fair share is 33.3%", text)


def test_a_move_that_nobody_makes_is_named(shell, plugin):
    text = shell.output("simulate", "bazaar", "--games", 20, *QUICK)
    assert "These bots never used “offer” and “accept”." in text


def test_a_change_that_changes_nothing_shows_no_difference_on_the_same_seeds(shell):
    flags = "compare", "frio", "--games", 30, "--b", "public_scores=true", *QUICK
    first, second = shell.json(*flags)["variants"]
    assert (first.pop("options"), second.pop("options")) == ({}, {"public_scores": True})
    assert first == second
    assert "every difference between the variants is only noise" in shell.output(*flags)


def test_compare_takes_set_alone_as_the_change(shell):
    text = shell.output("compare", "frio", "--games", 10, "--set", "turns=3", "--report", "r.html", *QUICK)
    finding = "Length, in turns: falls from 8 (as written) to 3 (turns=3)."
    assert finding in text
    assert finding in Path("r.html").read_text("utf-8")


def test_a_sweep_plays_each_value_as_simulate_would(shell):
    swept = shell.json("sweep", "pride", "seats=2..4", "--games", 30, "--report", "r.html", *QUICK)[
        "variants"
    ]
    assert swept == [shell.json("simulate", "pride", "--seats", n, "--games", 30, *QUICK) for n in (2, 3, 4)]
    assert Path("r.html").read_text("utf-8").count("<circle") >= 3


def test_a_users_text_stays_text(shell):
    name = "names.sue-1=<img src=x>"
    flags = "--games", 1, "--set", name, "--report", "r.html", "--csv", "r.csv"
    assert name in shell.output("simulate", "rivendell", *flags, *QUICK)
    assert "<img" not in Path("r.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("game", "settings", "options"),
    [
        ("frio", ["turns = 5", "announce_end=True"], {"turns": 5, "announce_end": True}),
        ("frio", ["trade=1,1,1,1,1,1"], {"trade": [1] * 6}),
        ("frio", ["trade=[1, 1, 1, 1, 1, 1]"], {"trade": [1] * 6}),
        ("pride", ["first_seat=1", "first_seat=null"], {"first_seat": None}),
        ("rivendell", ["names.sam=Samwise"], {"names": {"sam": "Samwise"}}),
        (
            "corporation",
            ["grain.cost=300", "numbers.starting_cash=900", "tiers.1.income=150"],
            {"numbers": {"industries.grain.cost": 300, "starting_cash": 900, "tiers.1.income": 150}},
        ),
    ],
)
def test_settings_are_read_as_people_type_them(game, settings, options):
    found = find_game(game)
    assert read_variant(found, found.about.usual_seats, settings, "").options == options


@pytest.mark.parametrize(
    ("values", "expected"),
    [("-1..1", "-1 0 1"), ("0..10:5", "0 5 10"), ("true,false", "true false"), ("[1,2],[3]", "[1,2] [3]")],
)
def test_a_sweeps_values(values, expected):
    assert sweep_settings(f"x={values}") == [f"x={value}" for value in expected.split()]


@given(st.floats(1e-9, 1e6))
def test_the_hottest_cell_has_the_darkest_shade(count):
    assert charts.shade(Heat(HeatMap("", []), {"a1": count}), "a1") == charts.SHADES
