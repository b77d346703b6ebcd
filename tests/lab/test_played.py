"""The report on games that were really played."""

import csv
import json
import shutil
import zipfile
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

import parley
from parley.cli.commands import run
from parley.lab.played.files import write_zip
from parley.lab.played.logs import games_at, stored_games
from parley.server.rooms.summaries import summary_of
from parley.store.opening import open_store
from parley.store.store import NewEntry
from parley.tables import facts
from tests.support.matches import play_out
from tests.tables.harness import AUDIO, HOST, PASS, Sitting

RELEASED = Path(__file__).parents[1] / "fixtures" / "databases" / "0001-every-game.db"


def play_on(sitting, seconds):
    """Ann, in seat 0, takes that long over each decision."""
    while sitting.table.status == "playing":
        if sitting.pending():
            sitting.run_duty()
        else:
            sitting.wait(seconds)
            sitting.move("Ann", parley.to_json(sitting.hand("Ann").legal_actions[0]))


def playtested():
    sitting = Sitting("Ann", first_seat=0, rounds_per_seat=1)
    sitting.store([facts.VariantChosen(facts.VariantMark("abcdef12", 2, "<b>Quick"))])
    sitting.do(HOST, "mark_playtest", on=True)
    sitting.wait(500)
    sitting.do(HOST, "start")
    sitting.wait(8 * 3600)
    sitting.move("Ann", AUDIO)
    while sitting.pending():
        sitting.run_duty()
    sitting.wait(7)
    sitting.move("Ann", PASS)
    sitting.do("Ann", "take_back", prompt=sitting.hand("Ann").prompt)
    play_on(sitting, 3)
    sitting.do("Ann", "rate", number=1, stars=4, comment="<i>Tense")
    return sitting


def stored(*sittings):
    with closing(open_store(Path("parley.db").absolute())) as store:
        for number, sitting in enumerate(sittings):
            code = sitting.table.code = f"BCDF{'GHJ'[number]}"
            first, *rest = (entry.decode() for entry in sitting.log)
            store.create(code, msgspec.json.encode(summary_of(sitting.table)).decode(), first)
            for place, entry in enumerate(rest, 2):
                store.append([NewEntry(code, place, entry)])
        write_zip(Path("all.zip"), stored_games(store, None, pytest.fail))


def test_a_database_and_its_zip_tell_who_won_how_long_it_took_and_what_was_regretted(shell):
    people, bots = playtested(), Sitting(seats=4, start=True, rounds_per_seat=1)
    bots.finish()
    stored(people, bots, Sitting("Cy", start=True))
    whole = shell.json("report", "torrent", "--db", "parley.db")
    assert whole == shell.json("report", "torrent", "--records", "all.zip")
    assert (whole["games"], whole["seats"], sum(whole["wins_by_seat"])) == (2, None, 2)
    other, ours = whole["variants"]
    match = parley.replay(people.records[0])
    assert (other["variant"], list(other["wins_by_bot"])) == ("House rules", ["random"])
    assert (ours["variant"], ours["options"]) == ("<b>Quick, version 2", {"rounds_per_seat": 1})
    assert ours["mean_score_by_bot"] == {
        "people": match.result.scores[0],
        "steady": sum(match.result.scores[1:]) / 2,
    }
    later_moves = sum(step.seat == 0 for step in match.steps) - 1
    assert ours["minutes"] == round((600 + 7 + 3 * later_moves) / 60, 2)
    assert sorted({each["seconds"] for each in ours["decisions"].values() if each["made"]}) == [3, 600]
    assert [name for name, each in ours["decisions"].items() if each["taken_back"]] == ["Pass"]
    assert ours["ratings"] == [{"stars": 4, "comment": "<i>Tense"}]

    flags = "--games", 6, "--jobs", 1
    text = shell.output(
        "report", "torrent", "--db", "parley.db", *flags, "--report", "r.html", "--csv", "r.csv"
    )
    page = Path("r.html").read_text("utf-8")
    for words in ("took back “Pass” (1 time)", "Simulation", "4 seats, bots only", "4.0 out of 5"):
        assert words in text
        assert words in page
    assert not any(words in page for words in ("Ann", "<i>Tense", "<b>Quick"))
    row = next(csv.DictReader(Path("r.csv").read_text("utf-8-sig").splitlines()))
    assert (row["bot_0"], row["bot_1"], row["minutes"]) == ("people", "steady", str(ours["minutes"]))
    simulated = shell.json("report", "torrent", "--db", "parley.db", *flags)["variants"][1]["simulated"]
    assert simulated == shell.json("simulate", "torrent", "--seats", 3, "--set", "rounds_per_seat=1", *flags)


def test_a_damaged_log_gives_up_the_games_before_the_damage():
    entries, notices = [entry.decode() for entry in playtested().log], []
    assert len(list(games_at("BCDFG", [*entries, "{"], notices.append))) == 1
    assert "cannot be read to its end" in notices[0]


def test_what_frios_players_chose_never_shows(shell):
    sitting = Sitting("Ann", game="frio", seats=6, start=True, turns=1)
    sitting.move("Ann", {"type": "spend", "defense": 1, "road": 1})
    sitting.finish()
    stored(sitting)
    flags = "--db", "parley.db", "--games", 3, "--jobs", 1, "--report", "r.html", "--csv", "r.csv"
    everything = shell.output("report", "frio", *flags)
    everything += Path("r.html").read_text("utf-8") + Path("r.csv").read_text("utf-8")
    assert "what its players chose is left out" in everything
    assert not [
        word for word in ("defen", "road", "pirates", "spend", "lead changes") if word in everything.lower()
    ]
    assert zipfile.ZipFile("all.zip").namelist() == ["README.txt"]


def test_a_released_database_is_read_as_it_is_and_its_classes_are_not(shell):
    shutil.copy(RELEASED, "old.db")
    with closing(open_store(Path("old.db").absolute(), visiting=True)) as store:
        summaries = [json.loads(row.summary) for row in store.listing_after("", 100)]
        games = [each.game for each in stored_games(store, None, pytest.fail)]
    assert sorted(games) == sorted(game for each in summaries for game in each["records"])
    assert shell.json("report", games[0], "--db", "old.db")["games"] == games.count(games[0])
    shutil.copy(RELEASED.with_name("0001-class.db"), "class.db")
    assert shell.error("report", "frio", "--db", "class.db").endswith("class.db.\n")


def test_a_folder_is_read_as_people_keep_one(shell, capsys):
    matches = [play_out(parley.new_match("pride", 2, seed), "random") for seed in range(3)]
    records = [match.record() for match in matches]
    files = {
        "a.json": json.dumps(records[0] | {"names": ["Ann", "Sprocket"]}).encode(),
        "a (1).json": json.dumps(records[0] | {"names": ["Ann", "Sprocket"]}, indent=1).encode("utf-16"),
        "May/b.JSON": json.dumps(records[1]).encode("utf-8-sig"),
        "cut.json": json.dumps(records[2]).encode()[:99],
        "unfinished.json": json.dumps(records[2] | {"steps": records[2]["steps"][:2]}).encode(),
        "other.json": json.dumps(parley.new_match("frio", 6).record()).encode(),
        "._a.json": b"\x00\x05",
        "notes.txt": b"",
    }
    for name, raw in files.items():
        Path("games", name).parent.mkdir(parents=True, exist_ok=True)
        Path("games", name).write_bytes(raw)
    assert run(["report", "pride", "--records", "games", "--json"]) == 0
    printed = capsys.readouterr()
    summary = json.loads(printed.out)
    assert sorted(line.split()[1] for line in printed.err.splitlines()) == [
        "a.json",
        "cut.json",
        "unfinished.json",
    ]
    assert summary.keys() >= shell.json("simulate", "pride", "--games", 1, "--jobs", 1).keys()
    assert summary["steps"] == sum(len(match.steps) for match in matches[:2])
    first = matches[0].result.shares()
    assert summary["wins_by_bot"] == {"people": first[0], "bots": first[1], "unknown": 1}

    assert "no finished game of Torrent Pirates" in shell.error("report", "torrent", "--records", "games")
    assert "is neither" in shell.error("report", "pride", "--records", "games/notes.txt")
    assert "Cannot read" in shell.error("report", "pride", "--records", "missing")
    assert "no database at" in shell.error("report", "pride", "--db", "missing.db")
    assert "either --records" in shell.error("report", "pride")
