import csv
import json
import os
import re
import signal
import subprocess
import sys
import uuid
from pathlib import Path

import pytest

import parley
from parley.bots import RandomBot, find_bot
from parley.engine.chance import RandomChance
from parley.engine.registry import find_game
from parley.lab.run import playing
from parley.lab.run.batches import play_batch
from parley.lab.run.job import Job, Variant
from tests.support.server import PARLEY, PATIENCE, eventually, run_parley

ONE_JOB = ("--jobs", 1)


def rows_in(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def write_bot(source):
    module = f"bot_{uuid.uuid4().hex}"
    Path(f"{module}.py").write_text(source)
    return f"{module}:Mine"


@pytest.mark.parametrize("game", parley.game_ids())
def test_the_summary_adds_up_and_watching_changes_nothing(shell, game):
    flags = "simulate", game, "--games", 6, "--bots", "random", *ONE_JOB
    summary = shell.json(*flags, "--csv", "games.csv")
    assert summary == shell.json(*flags)
    assert sum(summary["wins_by_seat"]) + summary["draws"] == pytest.approx(6)
    assert summary["wins_by_bot"] == {"random": pytest.approx(6 - summary["draws"])}
    assert summary["steps"] == sum(int(row["steps"]) for row in rows_in("games.csv"))


@pytest.mark.parametrize("bot", ["random", "steady"])
def test_a_row_is_a_real_game_that_a_match_plays_alike(shell, bot):
    shell.output("simulate", "torrent", "--games", 2, "--bots", bot, "--csv", "games.csv", *ONE_JOB)
    for row in rows_in("games.csv"):
        match = parley.new_match("torrent", 4, seed=int(row["seed"]))
        player = find_bot(bot, match.game)(RandomChance(int(row["seed"]) + 1))
        while match.result is None:
            match.apply(match.to_act[0], player.choose(match.observe(match.to_act[0])))
        assert [int(row[f"score_{seat}"]) for seat in range(4)] == match.result.scores
        assert int(row["steps"]) == len(match.steps)


@pytest.mark.parametrize("game", parley.game_ids())
def test_the_quick_random_seat_plays_as_the_random_bot_does(game):
    found = find_game(game)
    bots, options = ["random"] * found.about.usual_seats, found.options_type()
    quick, checked = (
        playing.play(found, options, bots, {"random": make}, 3, studied=False)
        for make in (RandomBot, lambda chance: RandomBot(chance))
    )
    assert quick == checked


def test_bots_rotate_and_a_shared_win_is_split(shell):
    bots = "free_rider,free_rider,altruist,altruist,altruist,altruist"
    flags = "--set", "turns=1", "--set", "trade=0,0,0,0,0,0", "--csv", "games.csv"
    summary = shell.json("simulate", "frio", "--games", 6, "--bots", bots, *flags, *ONE_JOB)
    assert summary["wins_by_seat"] == [1] * 6
    assert summary["wins_by_bot"] == {"free_rider": 6, "altruist": 0}
    assert [row["win_1"] for row in rows_in("games.csv")] == ["0.5", "0.5", "0", "0", "0", "0"]


def test_results_depend_on_the_seed_and_not_on_the_jobs(shell):
    def everything(jobs, seed):
        flags = "--games", 90, "--bots", "steady,random,random", "--csv", "games.csv"
        text = shell.output("simulate", "pride", *flags, "--jobs", jobs, "--seed", seed)
        return text, rows_in("games.csv")

    text, rows = everything(1, 5)
    assert (text, rows) == everything(3, 5)
    assert {row["seed"] for row in rows}.isdisjoint(row["seed"] for row in everything(1, 6)[1])


def test_a_cluster_gives_the_same_results(shell):
    from distributed import LocalCluster

    flags = "simulate", "pride", "--games", 40, "--bots", "steady,random", "--csv"
    scheduler = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    size = {"n_workers": 2, "threads_per_worker": 1}
    with LocalCluster(
        host="127.0.0.1", dashboard_address=None, scheduler_kwargs=scheduler, **size
    ) as cluster:
        on_cluster = shell.output(*flags, "there.csv", "--cluster", cluster.scheduler_address)
        assert cluster.scheduler.n_tasks > 1
        tuning = "tune", "frio", "--vary", "turns=1,2", "--games", 2
        assert shell.json(*tuning, "--cluster", cluster.scheduler_address) == shell.json(*tuning, *ONE_JOB)
    assert on_cluster == shell.output(*flags, "here.csv", *ONE_JOB)
    assert rows_in("there.csv") == rows_in("here.csv")


def test_a_tally_stops_growing_with_the_games():
    job = Job(game="frio", variants=(Variant("", 6, {"turns": 1}),), bots=("steady",), games=0)
    few, many = (len(play_batch(job, range(games)).tallies[0].figures) for games in (300, 900))
    assert many < 1.3 * few


@pytest.mark.skipif(sys.platform == "win32", reason="It needs a terminal to attach and a signal to send.")
@pytest.mark.parametrize("jobs", [1, 2])
def test_a_terminal_shows_progress_and_ctrl_c_gives_the_results_so_far(shell, jobs):
    flags = "simulate", "pride", "--bots", "random", "--seats", "2"
    screen, terminal = os.openpty()
    command = [*PARLEY, *flags, "--games", "99999999", "--jobs", str(jobs), "--json", "--csv", "so-far.csv"]
    env = {**os.environ, "TERM": "xterm", "NO_COLOR": "1"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=terminal, env=env, process_group=0) as lab:
        try:
            eventually(lambda: re.search(rb"[1-9]\d*/99999999", os.read(screen, 4096)))
            os.killpg(lab.pid, signal.SIGINT)
            so_far = json.loads(lab.communicate(timeout=PATIENCE)[0])
        finally:
            lab.kill()
    assert lab.returncode == 130
    assert b"Traceback" not in os.read(screen, 65536)
    assert len(rows_in("so-far.csv")) == so_far["games"]
    assert so_far == shell.json(*flags, "--games", so_far["games"], *ONE_JOB)


def test_a_game_that_never_ends_is_cut_off_and_reported(shell, monkeypatch):
    monkeypatch.setattr(playing, "MAX_STEPS", 5)
    summary = shell.json("simulate", "pride", "--games", 3, "--report", "r.html", "--csv", "r.csv", *ONE_JOB)
    assert (summary["cut_off"], summary["draws"], summary["steps"]) == (3, 3, 15)
    assert "3 games had not ended" in Path("r.html").read_text()


@pytest.mark.parametrize("setup", ["pass", "def __init__(self, seed): assert type(seed) is int"])
def test_a_users_bot_plays_from_the_current_folder_and_repeats(shell, setup):
    mine = write_bot(f"""
import random
class Mine:
    {setup}
    def choose(self, observation):
        return {{"type": "spend", "defense": 0, "road": random.randint(0, observation.view.turn == 1)}}
""")
    flags = "simulate", "frio", "--games", 6, "--bots", ",".join([mine, *["altruist"] * 5]), *ONE_JOB
    assert shell.json(*flags) == shell.json(*flags)
    assert shell.json(*flags)["wins_by_bot"] == {mine: 6, "altruist": 0}


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (
            "class Mine:\n def choose(self, sight): return 1 / 0",
            r"Game 1: .* ZeroDivisionError.*py, line 2\)",
        ),
        ("class Mine:\n def choose(self, sight): pass", "returned None"),
        ("class Mine:\n def choose(self, s): return {'type': 'endure'}", "You must roll the die"),
        ("class Mine:\n def __init__(self, a): pass\n choose = None", "could not be made"),
        ("class Mine: pass", "needs a method choose"),
        ("class Other: pass", "no attribute 'Mine'"),
        ("class Mine(:", "SyntaxError"),
        ("class Mine:\n def choose(self, sight): raise SystemExit(0)", "failed in seat .: SystemExit"),
        ("class Mine:\n def __init__(self): raise SystemExit(0)\n choose = 1", "not be made: SystemExit"),
        ("raise SystemExit(0)", "Cannot load the bot .*SystemExit"),
    ],
)
def test_a_faulty_bot_is_named_with_the_cause(shell, source, message):
    assert re.search(message, shell.error("simulate", "pride", "--bots", write_bot(source), *ONE_JOB))


def test_a_bot_that_kills_its_process_is_reported(shell):
    mine = write_bot("import os\nclass Mine:\n def choose(self, sight): os._exit(1)")
    assert "A worker process died" in shell.error("simulate", "pride", "--bots", mine, "--jobs", 2)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("simulate chess", "game allows"),
        ("simulate pride --seats 9", "seats allows 2 to 4"),
        ("simulate pride --games 0", "--games"),
        ("simulate pride --jobs 0", "--jobs"),
        ("simulate pride --bots clever", "bots allows steady"),
        ("simulate pride --bots search:0", "search:N allows"),
        ("simulate pride --bots nowhere:Bot", "No module named 'nowhere'"),
        ("simulate pride --seats 3 --bots steady,random", "one for each of the 3 seats"),
        ("simulate pride --set exact_finish", "NAME=VALUE"),
        ("simulate pride --set exact_finish=3", "exact_finish allows true or false"),
        ("simulate pride --set speed=3", "has no option 'speed'"),
        ("simulate corporation --set cost=3", "cost could mean"),
        ("simulate corporation --set grain.cots=3", "Did you mean industries.grain.cost"),
        ("simulate corporation --set gem.cost=3", "Did you mean industries.gems.cost"),
        ("simulate corporation --set recomended", "Did you mean --set recommended?"),
        ("simulate corporation --set grain.cost=-3", "industries.grain.cost cannot be -3"),
        ("simulate pride --report missing/report.html", "Cannot write"),
        ("simulate pride --csv .", "it is a folder"),
        ("simulate pride --cluster nonsense://", "No Dask scheduler"),
        ("sweep frio turns=5", "A sweep allows 2 to 50"),
        ("sweep frio turns=1..999999999", "A sweep allows 2 to 50"),
        ("sweep frio turns=1..9:0", "A sweep allows 2 to 50"),
        ("sweep frio turns=0..3", "turns allows"),
    ],
)
def test_bad_input_is_refused_in_a_line(shell, flags, message):
    assert message in shell.error(*flags.split())


@pytest.mark.skipif(sys.platform == "win32", reason="It needs a signal to send.")
def test_a_lost_scheduler_gives_the_results_so_far(tmp_path):
    cluster = """
import os, threading
from distributed import LocalCluster
local = {"host": "127.0.0.1", "dashboard_address": None, "protocol": "tcp", "processes": False}
scheduler = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
cluster = LocalCluster(n_workers=1, threads_per_worker=1, scheduler_kwargs=scheduler, **local)
print(cluster.scheduler_address, flush=True)
while cluster.scheduler.n_tasks < 8:
    threading.Event().wait(0.01)
os._exit(0)
"""
    with subprocess.Popen([sys.executable, "-c", cluster], stdout=subprocess.PIPE, text=True) as scheduler:
        try:
            flags = "--games", 10**8, "--json", "--cluster", scheduler.stdout.readline().strip()
            lab = run_parley("simulate", "frio", *flags)
        finally:
            scheduler.kill()
    assert (lab.returncode, json.loads(lab.stdout)["games"] > 0) == (130, True)
    assert re.fullmatch(r"parley: The Dask scheduler at \S+ was lost.\nStopped after .* games.\n", lab.stderr)
