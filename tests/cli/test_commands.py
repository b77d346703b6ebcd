import json

import pytest

import parley
from tests.support.cli import one_line_error
from tests.support.matches import play_out
from tests.support.server import run_parley


@pytest.fixture(scope="module")
def match():
    return play_out(parley.new_match("torrent", 3, seed=3), "steady")


@pytest.fixture
def text(match):
    return json.dumps({**match.record(), "names": ["Zoé", "李", "\x1b[2JBo"]}, indent=1, ensure_ascii=False)


def test_games_lists_seats_and_options():
    printed = run_parley("games").stdout
    for expected in (
        "torrent: Torrent Pirates, by Matt Saunders",
        "3 to 6 seats",
        "multiply_share_bonus = false",
    ):
        assert expected in printed


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_replay_reads_a_record_however_it_was_saved(tmp_path, match, text, encoding):
    (tmp_path / "game.json").write_text(text, encoding, newline="\r\n")
    assert json.loads(run_parley("replay", tmp_path / "game.json", "--json").stdout) == parley.to_json(
        match.result
    )


def test_replay_tells_the_game_even_on_a_cp1252_console(tmp_path, match, text):
    (tmp_path / "game.json").write_text(text, "utf-8")
    told = run_parley("replay", tmp_path / "game.json", env={"PYTHONIOENCODING": "cp1252"})
    assert (told.returncode, told.stderr) == (0, "")
    assert "Draft round 6 of 6" in told.stdout
    assert f"? {match.result.scores[1]}" in told.stdout
    assert "\x1b" not in told.stdout


def test_replay_of_an_unfinished_game_has_no_scores(tmp_path):
    (tmp_path / "game.json").write_text(json.dumps(parley.new_match("torrent", 3).record()))
    assert "unfinished" in run_parley("replay", tmp_path / "game.json").stdout
    assert json.loads(run_parley("replay", tmp_path / "game.json", "--json").stdout)["scores"] is None


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (None, "Cannot read"),
        (b"", "not valid JSON"),
        (b"\x89PNG\r\n", "not Unicode"),
        (b'{"game": "torrent"}', "needs the field format"),
        (b"[" * 100_000, "nested more than"),
        (b" " * 5_000_000, "larger than a record may be"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_replay_explains_a_bad_file(tmp_path, content, words):
    if content is not None:
        (tmp_path / "game.json").write_bytes(content)
    assert words in one_line_error("replay", tmp_path / "game.json")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("dance", "No such command"),
        ("replay", "Missing"),
        ("games --all", "--all"),
        ("serve --port 70000", "--port"),
    ],
)
def test_a_bad_command_line_gets_one_line(arguments, words):
    assert words in one_line_error(*arguments.split())
