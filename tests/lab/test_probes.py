import csv
from pathlib import Path

import pytest

import parley
from parley.engine.chance import RandomChance
from parley.engine.registry import find_game
from parley.lab.run.abstaining import abstainers


def test_a_report_tells_a_move_that_pays_from_one_that_can_be_spared(shell, sprint):
    text = shell.output("simulate", "sprint", "--games", 100, "--jobs", 1, "--report", "r.html")
    assert "“moving” moves are worth making: a bot that abstains wins 0.0%" in text
    assert "In 30 games, it is not clear whether “running” moves are worth making" in text
    assert "Is each kind of move worth making?" in Path("r.html").read_text("utf-8")


def test_probes_are_asked_for_in_json_and_can_be_turned_off(shell, sprint):
    flags = "simulate", "sprint", "--games", 10, "--jobs", 1
    assert "probes" not in shell.json(*flags)
    probe = shell.json(*flags, "--probes", 20)["probes"]["moving"]
    assert probe == {"games": 20, "wins": 0, "fair_share": 0.5, "verdict": "pays"}
    assert "bstain" not in shell.output(*flags, "--probes", 0)


def test_an_abstaining_bot_is_seated_by_name(shell, sprint):
    played = shell.json("simulate", "sprint", "--games", 10, "--jobs", 1, "--bots", "no_moving,no_rest")
    assert played["wins_by_bot"] == {"no_moving": 0, "no_rest": 10}


def test_a_kind_that_leaves_no_choice_is_not_probed(shell):
    assert shell.json("simulate", "frio", "--games", 2, "--probes", 2, "--jobs", 1)["probes"] == {}


@pytest.mark.parametrize(
    ("game", "kind"), [("torrent", "draft"), ("rivendell", "fangirl"), ("corporation", "buy")]
)
def test_it_does_without_a_move_that_steady_makes(game, kind):
    def kinds_made(bot):
        match, made = parley.new_match(game, 3, 1), set()
        for _ in range(40):
            action = bot.choose(match.observe(seat := match.to_act[0]))
            match.apply(seat, action)
            made.add(parley.to_json(action)["type"])
        return made

    assert kind in kinds_made(parley.make_bot("steady", game, 1))
    assert kind not in kinds_made(abstainers(find_game(game))[f"no_{kind}"](RandomChance(1)))


def test_a_row_names_the_halfway_leader_or_nobody(shell, sprint):
    def leaders(*settings):
        shell.json(
            "simulate", "sprint", "--games", 40, "--jobs", 1, "--set", "rounds=2", *settings, "--csv", "r.csv"
        )
        with Path("r.csv").open(encoding="utf-8-sig") as file:
            return [(row["halfway_leader"], row["Turn order 1"]) for row in csv.DictReader(file)]

    assert set(leaders("--set", "1st=20")) == {("0", "2nd"), ("1", "1st")}
    assert {leader for leader, _ in leaders()} == {"0", "1", ""}
