"""A designer's folder, with an environment of its own that borrows Parley from this one."""

import os
import re
import shlex
import subprocess
import sys
import sysconfig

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

    def server(self, folder, *flags):
        return Server(folder, *flags, command=[self.python, "-m", "parley"])

    def follow_tutorial(self):
        blocks = re.findall(r'```\w+(?: title="(.*?)")?\n(.*?)```', TUTORIAL.read_text("utf-8"), re.S)
        for file, block in blocks:
            if file:
                (self.folder / file).write_text(block, "utf-8")
                continue
            for line in block.splitlines():
                if not line.startswith("parley serve"):  # The tests that play start their own.
                    self.printed[line] = self.run(*shlex.split(line))
