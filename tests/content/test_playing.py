import json
import struct
import zipfile
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest

import parley
from parley.cli.files import read_content
from parley.content import read_folder
from parley.engine.parts import to_json
from parley.engine.registry import find_game
from tests.content.folders import Folder, new_industry, renamed_card, small_valley, upload, zipped
from tests.support.matches import play_out
from tests.support.server import bearer
from tests.tables.harness import HOST, Sitting

ENDLESS = {"spaces": 200, "die": 2, "ranchers": [], "card_spaces": list(range(1, 199))}


def one_title_each():
    folder = Folder("torrent")
    folder["titles.csv"] = b"kind,title\naudio,Mine\nvideo,Mine too\nsoftware,Also mine\ndocument,Ours"
    return folder


def renamed_suitor():
    folder = Folder("pride").replace("season-suitors.csv", "Mr Darcy", "Mr Dashing")
    return folder.replace("options.csv", "edition,classic", "edition,season")


@pytest.mark.parametrize(
    ("make", "mark"),
    [
        (renamed_card, "Quite Intolerable"),
        (renamed_suitor, "Mr Dashing"),
        (new_industry, "sawmill"),
        (small_valley, "Kitchen"),
        (one_title_each, "Also mine"),
    ],
)
def test_a_record_carries_its_content_and_the_built_in_game_is_untouched(make, mark):
    variant = make().read()
    game, others = variant.game.about.id, {**variant.options, "content": None}
    assert mark not in str(parley.new_match(game, 3, 1, others).layout)
    match = play_out(parley.new_match(game, 3, 1, variant.options), "steady")
    replayed = parley.replay(json.loads(json.dumps(match.record())))
    assert replayed.result == match.result
    assert mark in str(replayed.layout)
    assert mark not in str(parley.new_match(game, 3, 1, others).layout)


def test_torrents_files_take_the_new_titles():
    match = play_out(parley.new_match("torrent", 6, 1, one_title_each().options), "steady")
    titles = {file.title.partition(" (")[0] for server in match.view(None).servers for file in server.seeds}
    assert titles == {"Mine", "Mine too", "Also mine", "Ours"}


def test_decks_that_differ_only_in_order_are_not_confused():
    content = renamed_card().options["content"]
    backwards = content | {"cards": dict(reversed(content["cards"].items()))}
    for each in (content, backwards):
        assert list(parley.new_match("pride", 2, 1, {"content": each}).layout.cards) == list(each["cards"])


@pytest.mark.parametrize(
    ("game", "path", "value", "words"),
    [
        ("pride", "cards.pride-1.id", "other", "its own id"),
        ("pride", "cards.pride-1.text", "x" * 300_000, "256 KB"),
        ("pride", "cards.pride-1.text", "two\nlines", "one line"),
        ("pride", "cards.pride-1.text", "\ud800", "only JSON"),
        ("pride", "cards", {}, "length >= 1"),
        ("pride", "board", ENDLESS, "never end"),
        ("pride", "season.suitors.darcy.id", "other", "his own id"),
        ("corporation", "civil", {}, "length >= 1"),
        ("corporation", "industries.oil.count", 11, "add up to 64"),
        ("rivendell", "width", 26, "<= 20"),
        ("rivendell", "bedroom", ["z9"], "lie on the map"),
        ("rivendell", "walls", [["a1", "m13"]], "cells that touch"),
        ("rivendell", "start", {}, "No start is given"),
        ("rivendell", "zones.red.space", "a2", "not on the map"),
        ("torrent", "titles.audio", [], "No audio file"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_the_game_itself_refuses_unplayable_content(game, path, value, words):
    content, (*way, last) = to_json(find_game(game).content.built_in), path.split(".")
    reduce(getitem, way, content)[last] = value
    with pytest.raises(parley.ParleyError, match=words):
        parley.new_match(game, 3, options={"content": content})


def test_the_lab_plays_a_folder_with_settings_on_top(shell, tmp_path):
    new_industry().replace("options.csv", "rounds,24", "rounds,2").save(tmp_path / "mine")
    flags = "--content", "mine", "--games", 2, "--jobs", 1
    options = shell.json("simulate", "corporation", *flags, "--set", "timber.cost=50")["options"]
    assert options == {**new_industry().options, "rounds": 2, "numbers": {"industries.timber.cost": 50}}
    swept = shell.json("sweep", "corporation", "rounds=1,3", *flags)["variants"]
    assert [(each["options"]["rounds"], "content" in each["options"]) for each in swept] == [(1, 1), (3, 1)]
    assert "not for Pride" in shell.error("simulate", "pride", *flags)


def test_compare_sets_a_folder_against_the_game_as_written(shell, tmp_path):
    renamed_card().save(tmp_path / "mine")
    flags = "--content", "mine", "--games", 20, "--jobs", 1, "--report", "report.html"
    written, edited = shell.json("compare", "pride", *flags)["variants"]
    assert (written["options"], edited["options"]) == ({}, renamed_card().options)
    page = Path("report.html").read_text("utf-8")
    assert page.count("/variant?") == page.count("upload the folder in the lobby") == 1
    assert "“Quite Intolerable” now says: You go back 7." in page


def test_a_table_keeps_its_content_until_the_host_drops_it():
    options = renamed_card().options
    sitting = Sitting("Ann", game="pride", seats=2, **options)
    assert sitting.seen_by("Ann").options == {"content": True}
    assert sitting.seen_by("Ann").rule_set.name == "Rules as written, with custom content"
    sitting.do(HOST, "set_options", options={"content": True, "exact_finish": True})
    sitting.do(HOST, "add_seat")
    sitting.do(HOST, "start")
    sitting.do(HOST, "choose_game", game="pride")
    assert sitting.table.options == {**options, "exact_finish": True}
    sitting.do(HOST, "set_options", options={})
    sitting.do(HOST, "set_options", options={"content": True})
    assert sitting.seen_by("Ann").rule_set.name == "Rules as written"


def lying_zip():
    """It claims that its 30 MB are 10 bytes."""
    size = 30 * 2**20
    return zipped({"deck.csv": bytes(size)}).replace(struct.pack("<I", size), struct.pack("<I", 10))


def test_only_the_host_uploads_and_only_sound_files_change_the_table(server):
    table = server.table(game="pride", seats=2, names=["Ann", "Bo"], first_seat=1)

    def post(files, token=table.host_token):
        return server.http.post(
            f"/client/tables/{table.code}/content", json=upload(files), headers=bearer(token)
        )

    assert post(renamed_card(), table.tokens[0]).status_code == 403
    assert post({"deck.csv": bytes(2 * 2**20)}).status_code == 413
    for files, words in [
        ({"a.zip": zipped({"deck.csv": bytes(30 * 2**20)})}, "too large"),
        ({"deck.xlsx": zipped({"xl/workbook.xml": bytes(30 * 2**20)})}, "too large"),
        ({"a.zip": lying_zip()}, "damaged"),
        ({"a.zip": zipped({"deck.csv": b""}, zipfile.ZIP_BZIP2)}, "ordinary zip"),
        (Folder("frio"), "not for Pride"),
    ]:
        (fault,) = post(files).json()["faults"]
        assert words in fault
    faulty = renamed_card().replace("deck.csv", "back", "sideways", "pride-3", "pride-2")
    assert post(faulty).json()["faults"] == faulty.faults
    accented = faulty.text("deck.csv").replace("Quite", "Très").encode("cp1252")
    (note,) = post({"deck.csv": accented}).json()["notes"]
    assert note.startswith("deck.csv: The file is not Unicode")
    assert post({"deck.csv": renamed_card()["deck.csv"]}).json()["faults"] == []
    table.start()
    assert table.state()["layout"]["cards"]["pride-1"]["amount"] == 7
    assert table.state()["to_act"] == [1]
    assert post(renamed_card()).json()["error"] == "wrong_moment"


def test_an_upload_says_what_it_would_change_and_overrides_nothing_else(server):
    table = server.table(game="pride", seats=2, edition="season", head_start=True)
    path, host = f"/client/tables/{table.code}/content", bearer(table.host_token)

    def post(files, **fields):
        return server.http.post(path, json=upload(files) | fields, headers=host).raise_for_status().json()

    def loaded():
        return server.http.get(path, headers=host).json()

    before, card = ["Edition: The Season", "The first to play begins with 1 more wit"], renamed_card()
    assert loaded() == before
    preview = post(card | {"mybord.txt": b"S . . A"}, preview=True)
    assert (preview["spared"], len(preview["changes"]), loaded()) == (before, 2, before)
    assert preview["unread"] == ["mybord.txt was not read. If it belongs to the game, name it board.txt."]
    post(card)
    post({"season-suitors.csv": renamed_suitor()["season-suitors.csv"]})
    assert loaded() == [*before, "Mr Darcy is renamed Mr Dashing", *preview["changes"]]
    whole = server.http.get(f"{path}/files.csv", headers=host).content
    reset = post({"options.csv": card["options.csv"]}, resets=True)
    assert reset["changes"] == ["Edition: Classic", "Head start: off"]
    assert post({"table.zip": whole})["changes"] == before
    assert post(Folder("pride", name="Plain"))["spared"] == loaded() == []


def test_the_lab_and_the_check_name_a_file_that_they_did_not_read(shell, tmp_path, capsys):
    folder = Folder("rivendell")
    folder["map final.txt"] = folder.pop("map.txt")
    warning = "map final.txt was not read. If it belongs to the game, name it map.txt."
    with pytest.warns(UserWarning, match=warning):
        read_folder(folder.save(tmp_path / "mine"))
    read_content(tmp_path / "mine", "rivendell", None)
    assert warning in capsys.readouterr().err
    Folder("frio").save(tmp_path / "frio").joinpath("my options.txt").write_text("turns,3")
    assert "options.csv.\nNo faults in the other files." in shell.output("content", "check", "frio")
