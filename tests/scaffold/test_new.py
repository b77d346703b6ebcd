import tomllib
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("name", "game_id", "package"),
    [
        ("Gem-Grab", "Gem-Grab", "gem_grab"),
        ("my games/é/duel_2/", "duel_2", "duel_2"),
        ("tabletop", "tabletop", "tabletop"),
    ],
)
def test_the_id_is_the_folders_name_and_nothing_is_fetched(shell, name, game_id, package):
    assert f"parley simulate {game_id}" in shell.output("new", name)
    project = tomllib.loads(Path(name, "pyproject.toml").read_text("utf-8"))["project"]
    assert project["entry-points"] == {"parley.games": {game_id: f"{package}:GAME"}}
    assert (project["name"], project["dependencies"]) == (f"parley-game-{package.replace('_', '-')}", [])
    assert f'id="{game_id}"' in Path(name, "src", package, "game.py").read_text("utf-8")


def test_an_empty_folder_is_filled_but_only_once(shell, monkeypatch):
    Path("duel").mkdir()
    monkeypatch.chdir("duel")
    assert "parley simulate duel" in shell.output("new", ".")
    Path("README.md").write_text("mine")
    assert "not an empty folder" in shell.error("new", "../duel")
    assert Path("README.md").read_text() == "mine"
    assert "Cannot write" in shell.error("new", "README.md/inner")


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("Torrent", "torrent is already installed"),
        ("games/random", "standard library"),
        ("parley", "Parley itself"),
        ("msgspec", "an installed module"),
        ("class", "a keyword"),
        ("tests", "its own tests"),
        *((name, "NAME allows") for name in ("7up", "two words", "a--b", "a.b", "échecs", "x" * 41, 'a"b')),
    ],
)
def test_a_bad_name_is_refused_and_nothing_is_written(shell, name, reason):
    assert reason in shell.error("new", name)
    assert not list(Path().iterdir())
