import dataclasses
import io
import json
from pathlib import Path

import openpyxl
import pytest

import parley
from parley.cli.commands import run
from parley.content import read_folder
from parley.engine.content.sheets import RowSheet, ValueSheet
from parley.engine.parts import to_json
from parley.engine.registry import find_game, game_ids
from parley.tables.changes import changes_between
from tests.content.folders import Folder, new_industry, renamed_card, small_valley, zipped

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.mark.parametrize("form", ["csv", "xlsx"])
@pytest.mark.parametrize("game", game_ids())
def test_an_export_reads_back_as_the_built_in_game(game, form):
    variant = Folder(game, form).read()
    assert (variant.game.about.id, variant.options, variant.unread) == (game, {}, ["README.txt"])


# An event has no lasting effect, and a zone's cells are drawn on the map.
NO_COLUMN = {"events": {"points", "income"}, "zones": {"space", "cells"}}
ON_THE_MAP = {"bedroom", "height", "width", "terrain", "walls"}


@pytest.mark.parametrize("game", ["corporation", "pride", "rivendell", "torrent"])
def test_every_field_of_a_sheet_can_be_edited(game):
    game = find_game(game)
    content = to_json(game.content.built_in)
    for sheet in game.content.sheets:
        if isinstance(sheet, RowSheet):
            assert set(sheet.rows(content)[0]) - set(sheet.meanings) == NO_COLUMN.get(sheet.name, set())
        elif isinstance(sheet, ValueSheet):
            elsewhere = {each.at[-1] for each in game.content.sheets if each.at and each.at[:-1] == sheet.at}
            assert set(sheet.within(content)) - elsewhere - ON_THE_MAP == set(sheet.meanings)


def test_a_game_with_no_sheets_has_its_options(plugin):
    folder = Folder("bazaar")
    assert list(folder) == ["README.txt", "options.csv"]
    assert [row[0] for row in folder.table("options.csv")[1:]] == [
        option.name for option in find_game("bazaar").option_infos
    ]
    assert folder.options == {}


def test_the_options_sheet_holds_lists_switches_and_names():
    frio = Folder("frio").replace("options.csv", '"2, 1, 1, 1, 2, 1"', "3 1 1 1 2 0", "end,false", "end,Yes")
    assert frio.options == {"announce_end": True, "trade": [3, 1, 1, 1, 2, 0]}
    valley = Folder("rivendell").replace("options.csv", ",Starlyte", ",Moonbeam")
    assert valley.options == {"names": {"sue-1": "Moonbeam"}}


def test_export_keeps_edits_unless_forced(shell):
    shell.output("content", "export", "corporation", "mine")
    shell.output("content", "export", "corporation", "mine")
    Path("mine/civil.csv").write_text("my edits")
    Path("mine/tiers.csv").unlink()
    for form in ("csv", "xlsx"):
        assert "civil.csv" in shell.error("content", "export", "corporation", "mine", "--format", form)
    assert Path("mine/civil.csv").read_text() == "my edits"
    assert not list(Path("mine").glob("tiers.*"))
    shell.output("content", "export", "corporation", "mine", "--format", "xlsx", "--force")
    assert read_folder("mine") == ("corporation", {})


def test_check_says_what_differs(shell, tmp_path):
    folder = new_industry().replace("options.csv", "rounds,24", "rounds,2")
    assert shell.output("content", "check", folder.save(tmp_path / "mine")).splitlines() == [
        "No faults. Bots finished 6 games of Corporation Exploitation.",
        "It differs from the built-in game:",
        "  Rounds: 2.",
        "  Grain has 12 tiles, not 20.",
        "  New industry: Timber.",
    ]
    titles = Folder("torrent").replace("titles.csv", "audio,Cannon in D\r\n", "")
    assert changes_between(find_game("torrent"), {}, titles.options) == ["“Cannon in D” is taken out"]


def test_check_lists_every_fault_with_its_place(capsys, tmp_path):
    folder = Folder("pride").replace("deck.csv", "back,you,2", "sideways,you,x", "pride-3", "pride-2")
    folder.add("deck.csv", "extra,honour,shield,you,2,,Text").replace("options.csv", "exact_", "exakt_")
    folder.replace("board.txt", "R . C . C . C . C .\n", "R R R R R R C . C ?\n")
    folder.replace("season-spaces.csv", ",home,", ",visit,")
    assert run(["content", "check", str(folder.save(tmp_path / "mine"))]) == 2
    *faults, summary = capsys.readouterr().err.splitlines()
    extra = len(folder.table("deck.csv"))
    expected = [
        ("board.txt, line 8", "not '?'"),
        ("board.txt, line 8", "could never end"),
        ("deck.csv, row 2", "amount allows a whole number (1 to 40), not 'x'"),
        ("deck.csv, row 2", "effect allows advance, back, forward, shield, skip or swap, not 'sideways'"),
        ("deck.csv, row 4", "Duplicate id: row 3"),
        (f"deck.csv, row {extra}", "a shield cancels one penalty"),
        (f"deck.csv, row {extra}", "title allows text (1 to 40 characters), but is empty"),
        ("options.csv, row 4", "Did you mean exact_finish?"),
        ("season-spaces.csv, row 2", "the first space is home"),
    ]
    for fault, (place, cause) in zip(faults, expected, strict=True):
        assert fault.startswith(f"{place}: ")
        assert cause in fault
    assert summary.endswith("has 9 faults.")


@pytest.mark.parametrize(
    ("make", "edit", "fault"),
    [
        (small_valley, ("map.txt", "Z Z_|", "Z_ Z_|"), "map.txt, line 2: The bedroom is unreachable"),
        (small_valley, ("map.txt", "Z Z_|", ". ._|"), "map.txt: The map has no bedroom"),
        (small_valley, ("map.txt", "r R r", "r R R"), "map.txt, line 3: The red zone needs one charge space"),
        (small_valley, ("map.txt", ". X", ". X ."), "map.txt, line 6: This row has 8 cells"),
        (small_valley, ("map.txt", ". X", ". G"), "map.txt, line 6: g5 is green, but the sheet zones has no"),
        (small_valley, ("pieces.csv", "g6", "D2"), "pieces.csv, row 3: sue-2 starts on d2, which is an obst"),
        (
            small_valley,
            ("options.csv", "cards_needed,2", "cards_needed,4"),
            "options.csv, row 23: The option",
        ),
        (new_industry, ("industries.csv", "Timber,8", "Timber,9"), "industries.csv: The industries' counts"),
        (new_industry, ("industries.csv", "camp, ", ""), "industries.csv, row 7: The chain of timber"),
        (new_industry, ("events.csv", "rebels", "camp"), "events.csv, row 7: An improvement is called camp"),
        (new_industry, ("rules.csv", "cash,1000", "cash,1.000"), "rules.csv, row 2: starting_cash allows"),
        (new_industry, ("civil.csv", "school,250", "school,2,50"), "civil.csv, row 2: The row has more"),
        (new_industry, ("civil.csv", "school", '"school'), "civil.csv: A quotation mark opens in row 2"),
        (new_industry, ("civil.csv", "cost", "price"), "civil.csv: The header in row 1 lacks cost"),
        (new_industry, ("README.txt", "game: corporation", "game: chess"), "README.txt, line 1: game allows"),
    ],
)
def test_one_mistake_is_one_fault(make, edit, fault):
    (found,) = make().replace(*edit).faults
    assert found.startswith(fault)


def test_a_race_that_cannot_end_is_a_fault():
    folder = Folder("pride")
    folder["board.txt"] = b"S" + b"C" * 38 + b"A"
    folder["deck.csv"] = b"id,kind,effect,victims,amount,title,text\n1,pride,back,you,6,Back,Always"
    (fault,) = folder.faults
    assert fault.startswith("deck.csv, board.txt: ")
    assert "never end" in fault


def test_a_map_saved_as_rich_text_is_asked_for_as_plain_text():
    folder = Folder("rivendell")
    folder["map.txt"] = b"{\\rtf1\\ansi . . Z}"
    assert folder.faults == ["map.txt: The file is rich text. Save it as plain text."]


def test_no_sheet_is_passed_over_in_silence():
    folder = Folder("torrent")
    folder |= {
        "titles.xlsx": Folder("torrent", "xlsx")["titles.xlsx"],
        "titels.csv": b"",
        "~$titles.csv": b"",
    }
    assert folder.faults == [
        "titels.csv: Name the file options or titles, or take it out.",
        "titles.xlsx: titles.csv also holds the titles. Keep only one of them.",
    ]


def as_text(table, delimiter, end="\n"):
    return end.join(delimiter.join(f'"{cell}"' if "," in cell else cell for cell in row) for row in table)


def as_workbook(table):
    book = openpyxl.Workbook()
    book.active.append(["Notes"])
    page = book.create_sheet("Prices")
    for row in [["My prices"], [], *table]:
        page.append([float(cell) if cell.isdigit() else cell for cell in row])
    book.save(file := io.BytesIO())
    return file.getvalue()


SAVED = {
    "semicolons": lambda table: as_text(table, ";", "\r").encode("mac_roman"),
    "tabs": lambda table: as_text(table, "\t", "\r\n").encode("utf-16"),
    "titled": lambda table: as_text(
        [["sep=,"], ["Prices"], [], table[0], [""] * 6, *table[1:]], ","
    ).encode(),
    "reordered": lambda table: as_text([["note", *reversed(row)] for row in table], ",").encode(),
    "shouted": lambda table: as_text([[f" {cell.upper()} " for cell in row] for row in table], ";").encode(),
    "curly": lambda table: (
        as_text(table, ",").replace(',"', ",\u201c").replace('"', "\u201d").encode("cp1252")
    ),
    "totalled": lambda table: as_text([*table, ["Total", "64", "3300"]], ",").encode(),
    "workbook": as_workbook,
}


@pytest.mark.parametrize("saved", SAVED)
def test_files_as_people_save_them_give_the_same_game(saved):
    folder = new_industry().replace("industries.csv", "Timber", "café")
    clean, table = folder.options, folder.table("industries.csv")
    del folder["industries.csv"]
    folder["Industries - Sheet1 (2).CSV"] = SAVED[saved](table)
    assert folder.options == clean
    assert "café" in clean["content"]["industries"]


@pytest.mark.parametrize(
    ("typed", "value"),
    [("3.0", 3), ("3,00", 3), ("$1,000", 1000), ("1\xa0000 €", 1000), ("1.000,00", 1000), ("1E+03", 1000)]
    + [(minus, -50) for minus in ("\u221250", "\u2013$50", "($50.00)", "'-50")],
)
def test_numbers_may_be_dressed_up(typed, value):
    folder = Folder("corporation").replace("civil.csv", ",-100", f',"{typed}"')
    assert folder.options["content"]["civil"]["sanitation"]["income"] == value


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "mac_roman"])
def test_curly_quotes_are_straightened(encoding):
    folder = Folder("pride").replace("deck.csv", "Barely Tolerable", "\u201cIt\u2019s Tolerable\u201d")
    folder["deck.csv"] = folder.text("deck.csv").encode(encoding)
    assert folder.options["content"]["cards"]["pride-1"]["title"] == '"It\'s Tolerable"'


@pytest.mark.parametrize("title", ["=1+1", "+44", "-dash", "@home", "'=quoted"])
def test_text_that_looks_like_a_formula_stays_text(title, monkeypatch):
    game = find_game("torrent")
    titles = {**game.content.built_in.titles, "audio": [title]}
    built_in = type(game.content.built_in)(titles)
    monkeypatch.setattr(game, "content", dataclasses.replace(game.content, built_in=built_in))
    folder, book = Folder("torrent"), Folder("torrent", "xlsx")
    assert folder.table("titles.csv")[1] == ["audio", f"'{title}"]
    assert openpyxl.load_workbook(io.BytesIO(book["titles.xlsx"])).active["B2"].data_type == "s"
    assert folder.options == book.options == {}


def test_a_zip_is_read_like_its_folder(tmp_path):
    files = {f"mine/{name}": data for name, data in renamed_card().items()}
    (path := tmp_path / "mine.zip").write_bytes(zipped({**files, "__MACOSX/mine/._deck.csv": b"\0"}))
    assert read_folder(path) == ("pride", renamed_card().options)
    with pytest.raises(parley.ParleyError, match="not for Torrent Pirates"):
        read_folder(path, "torrent")


def test_the_released_folder_is_still_the_content_of_its_record():
    game, options = read_folder(FIXTURES / "content" / "pride-1")
    record = json.loads((FIXTURES / "records" / "pride-content-1.json").read_bytes())["record"]
    assert to_json(parley.new_match(game, 3, options=options).layout) == to_json(parley.replay(record).layout)
    assert options["content"] == record["options"]["content"]


@pytest.fixture
def windows_folder(tmp_path):
    """Has one sheet in Windows-1252 and one in UTF-8, both with accents."""
    folder = Folder("pride").replace("deck.csv", "Barely Tolerable", "Soirée")
    folder["deck.csv"] = folder.text("deck.csv").encode("cp1252")
    suitor = folder.table("season-suitors.csv")[1][1]
    return folder.replace("season-suitors.csv", suitor, "René").save(tmp_path / "mine")


def test_a_named_encoding_applies_only_to_files_that_are_not_unicode(windows_folder):
    with pytest.warns(UserWarning, match="deck.csv: The file is not Unicode, so it was read as Windows-1252"):
        assumed = str(read_folder(windows_folder))
    named = str(read_folder(windows_folder, encoding="mac-roman"))
    assert "René" in assumed
    assert "Soirée" in assumed
    assert named == assumed.replace("Soirée", "SoirÈe")


@pytest.mark.parametrize(
    "command",
    [
        "content check",
        "print pride out.html --content",
        *(
            f"{lab} --games 1 --jobs 1 --bots random --json --content"
            for lab in ("simulate pride", "compare pride", "sweep pride seats=2,3")
        ),
    ],
)
def test_commands_say_what_they_assumed_unless_the_encoding_is_named(
    shell, capsys, monkeypatch, windows_folder, command
):
    monkeypatch.setattr("parley.content.checking.TRIAL_BOTS", ())
    arguments = [*command.split(), "mine"]
    assert run(arguments) == 0
    printed = capsys.readouterr()
    assert printed.err.startswith("parley: deck.csv: The file is not Unicode")
    assert "Unicode" not in printed.out
    shell.output(*arguments, "--encoding", "windows-1252")
    assert "No encoding is named" in shell.error(*arguments, "--encoding", "klingon")


def test_a_new_card_needs_no_id_and_forward_is_told_from_advance():
    rows = (
        ",pirate,forward,you,2,Fair Wind,Text",
        ",pirate,advance,you,2,Fair wind!,Text",
        ",pride,back,you,1,風,Text",
    )
    folder = Folder("pride").add("deck.csv", *rows)
    variant = folder.read()
    assert list(variant.options["content"]["cards"])[-3:] == ["fair-wind", "fair-wind-2", "new"]
    assert variant.cautions == [
        "“Fair Wind” has the effect forward, so it is kept for later. To go forward at once, write advance."
    ]
    assert "advance (go forward now)" in folder.text("README.txt")
    (fault,) = Folder("pride").add("deck.csv", ",pirate,forward,everyone,2,Gale,Text").faults
    assert fault.endswith("write advance.")
