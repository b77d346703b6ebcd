"""A designer's folder, with an environment of its own that borrows Parley from this one."""

import os
import re
import shlex
import subprocess
import sys
import sysconfig
from pathlib import Path

from scripts.environment import BIN, ROOT, find_uv
from tests.support.server import Server

TUTORIAL = ROOT / "docs" / "new-game.md"


class Workshop:
    def __init__(self, folder):
        self.folder, self.venv = folder, folder / "venv"
        self.python = self.venv / BIN / "python"
        self.printed = {}
        self.run("uv", "venv", "--python", sys.executable, self.venv)
        (packages,) = self.venv.glob("**/site-packages")
        borrowed = sysconfig.get_path("purelib")
        (packages / "borrowed.pth").write_text(f"import site; site.addsitedir({borrowed!r})\n")

    def run(self, program, *arguments, inside="."):
        command = [find_uv()] if program == "uv" else [self.python, "-m", program]
        finished = subprocess.run(
            [str(part) for part in (*command, *arguments)],
            cwd=self.folder / inside,
            env={**os.environ, "VIRTUAL_ENV": str(self.venv), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
            capture_output=True,
            text=True,
        )
        assert finished.returncode == 0, finished.stdout + finished.stderr
        return finished.stdout

    def server(self, folder):
        return Server(folder, command=[self.python, "-m", "parley"])

    def follow_tutorial(self):
        for language, block in re.findall(r"```(\w+)\n(.*?)```", TUTORIAL.read_text("utf-8"), re.S):
            if language != "sh":
                (self.folder / block.split()[1]).write_text(block, "utf-8")
                continue
            for line in block.splitlines():
                program, *arguments = shlex.split(line)
                if program == "rm":
                    for name in arguments:
                        Path(self.folder, name).unlink()
                elif line != "parley serve":  # the tests that play start their own
                    self.printed[line] = self.run(program, *arguments)
