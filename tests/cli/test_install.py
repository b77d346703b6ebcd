"""Parley as users get it, away from this checkout. These tests need the package registries."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from scripts.environment import BIN, ROOT, find_uv
from tests.support.server import Server

pytestmark = pytest.mark.install


def run(*command, **options):
    finished = subprocess.run([str(part) for part in command], capture_output=True, text=True, **options)
    assert finished.returncode == 0, finished.stderr
    return finished.stdout


@pytest.fixture
def clone(tmp_path):
    """What a commit of the working tree would hold: nothing built."""
    copy = tmp_path / "clone"
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    return copy


def installed(folder, source):
    run(find_uv(), "venv", "--python", sys.executable, folder / "venv")
    pins = ROOT / "requirements" / "serve.txt"
    run(find_uv(), "pip", "install", "--python", folder / "venv", "--constraint", pins, source)
    return [shutil.which("parley", path=folder / "venv" / BIN)]


def assert_serves_the_whole_game(folder, command):
    with Server(folder, command=command) as server:
        assets = re.findall(r'"(/assets/[^"]+)"', server.http.get("/").text + server.http.get("/docs").text)
        assert {".js", ".css", ".svg"} <= {Path(asset).suffix for asset in assets}
        assert all(server.http.get(asset).is_success for asset in assets)
        assert "Matt Saunders" in server.http.get("/client/games/torrent/rulebook").text
        assert server.table(names=["Ann"], start=True).play_until()["result"]
        assert "WARNING" not in server.output  # the bots ran, rather than falling back
    run(*command, "new", folder / "my-game")
    assert (folder / "my-game" / "src" / "my_game" / "rules.py").exists()
    run(*command, "print", "pride", folder / "season.html", "--set", "edition=season")
    assert "Mr Darcy" in (folder / "season.html").read_text("utf-8")


def test_a_wheel_built_from_the_sdist(tmp_path, clone):
    run(find_uv(), "build", "--out-dir", tmp_path, clone)
    shutil.rmtree(clone)
    assert_serves_the_whole_game(tmp_path, installed(tmp_path, *tmp_path.glob("*.whl")))


def test_a_git_url(tmp_path, clone):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "."], [*identity, "commit", "-m", "Test"]):
        run("git", *arguments, cwd=clone)
    assert_serves_the_whole_game(tmp_path, installed(tmp_path, f"git+{clone.as_uri()}"))


@pytest.mark.skipif(os.name != "posix", reason="hides Node by linking to the few tools it needs")
def test_scripts_serve_on_a_machine_with_only_python(tmp_path, clone):
    tools = tmp_path / "bin"
    tools.mkdir()
    for name in ("sh", "env"):
        (tools / name).symlink_to(shutil.which(name))
    bare = {**os.environ, "PATH": str(tools)}
    serve = [Path(sys.executable).resolve(), clone / "scripts" / "serve"]
    assert "--public-url" in run(*serve, "--help", env=bare)
    # Once set up, it must start with no network, as on a hotspot.
    assert "--public-url" in run(*serve, "--help", env={**bare, "UV_OFFLINE": "1", "UV_NO_CACHE": "1"})
    assert_serves_the_whole_game(tmp_path, [clone / ".venv" / BIN / "parley"])
