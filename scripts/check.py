"""The linters, the type checkers and the tests. scripts/test runs this inside .venv."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import chromium
import environment
import nginx
import postgres
import webkit
from hatch_build import NODE_FROM_PYPI, has_usable_node

ROOT = environment.ROOT
WEB = ROOT / "web"

SIDE_CHECKS = [
    (ROOT, "ruff check"),
    (ROOT, "ruff format --check"),
    (ROOT, "mypy"),
    (ROOT, "lint-imports --no-logo"),
    (ROOT, "python scripts/generate_types.py"),
    (WEB, "npm exec --no -- biome ci --error-on-warnings --colors=off . ../benchmarks/peer"),
    (WEB, "npm exec --no -- tsc"),
    (WEB, "npm exec --no -- vitest run --no-color"),
]

# There are two processes for each core, since many tests spend their time waiting.
WHOLE_SUITE = ["-q", f"--numprocesses={min(8, 2 * (os.cpu_count() or 1))}", "--dist=worksteal"]
QUICK_SUITE = [*WHOLE_SUITE, "-m", "not (browser or install or postgres)"]


def run(
    folder: Path, program: str, *arguments: str, aside: bool = False
) -> subprocess.CompletedProcess[bytes]:
    """`aside` keeps its output for later."""
    output = subprocess.PIPE if aside else None
    command = [shutil.which(program) or program, *arguments]
    return subprocess.run(command, cwd=folder, stdout=output, stderr=subprocess.STDOUT)


def run_side_checks() -> dict[str, subprocess.CompletedProcess[bytes]]:
    return {command: run(folder, *command.split(), aside=True) for folder, command in SIDE_CHECKS}


def main(arguments: list[str]) -> None:
    os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # The tests start Python hundreds of times.
    if not has_usable_node():
        environment.install(NODE_FROM_PYPI)
    if not (WEB / "node_modules" / "vitest").exists():  # Building the client leaves the checkers out.
        run(WEB, "npm", "install", "--no-save", "--no-audit", "--no-fund", "--prefer-offline")
    with ThreadPoolExecutor() as meanwhile:
        is_quick = arguments == ["--quick"]
        checking = meanwhile.submit(run_side_checks if is_quick or not arguments else dict)
        programs = () if is_quick else (chromium, webkit, postgres, nginx)
        missing = [each.MISSING for each in programs if not (each.find() or each.install())]
        tests = run(ROOT, "pytest", *(QUICK_SUITE if is_quick else arguments or WHOLE_SUITE))
    for command, check in checking.result().items():
        print(f"\n> {command}\n{check.stdout.decode(errors='replace')}", end="", flush=True)
    failed = [command for command, each in {**checking.result(), "pytest": tests}.items() if each.returncode]
    for warning in missing:
        print(f"\n{'!' * 78}\n{warning}\n{'!' * 78}", file=sys.stderr)
    if failed:
        sys.exit(f"\nFailed: {'; '.join(failed)}")


if __name__ == "__main__":
    main(sys.argv[1:])
