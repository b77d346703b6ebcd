"""The linters, the type checkers and the tests. scripts/test runs this inside .venv."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import chromium
import environment
import postgres
from hatch_build import NODE_FROM_PYPI, has_usable_node

ROOT = environment.ROOT
WEB = ROOT / "web"

STATIC_CHECKS = [
    (ROOT, "ruff check"),
    (ROOT, "ruff format --check"),
    (ROOT, "mypy"),
    (ROOT, "lint-imports --no-logo"),
    (ROOT, "python scripts/generate_types.py"),
    (WEB, "npm exec --no -- biome ci --error-on-warnings"),
    (WEB, "npm exec --no -- tsc"),
]

# One more process than cores, since many tests spend their time waiting for a server.
WHOLE_SUITE = ["-q", f"--numprocesses={min(8, (os.cpu_count() or 1) + 1)}", "--dist=worksteal"]


def passes(folder: Path, program: str, *arguments: str) -> bool:
    print(f"\n> {program} {' '.join(arguments)}", flush=True)
    return subprocess.run([shutil.which(program) or program, *arguments], cwd=folder).returncode == 0


def install_programs() -> list[str]:
    """Returns a warning for each that is still missing."""
    return [each.MISSING for each in (chromium, postgres) if not (each.find() or each.install())]


def main(pytest_arguments: list[str]) -> None:
    os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # the tests start Python hundreds of times
    if not has_usable_node():
        environment.install(NODE_FROM_PYPI)
    if not (WEB / "node_modules").exists():
        passes(WEB, "npm", "ci")
    checks = [] if pytest_arguments else STATIC_CHECKS
    with ThreadPoolExecutor() as meanwhile:
        installing = meanwhile.submit(install_programs)
        failed = [command for folder, command in checks if not passes(folder, *command.split())]
        missing = installing.result()
    if not passes(ROOT, "pytest", *(pytest_arguments or WHOLE_SUITE)):
        failed.append("pytest")
    for warning in missing:
        print(f"\n{'!' * 78}\n{warning}\n{'!' * 78}", file=sys.stderr)
    if failed:
        sys.exit(f"\nFailed: {'; '.join(failed)}")


if __name__ == "__main__":
    main(sys.argv[1:])
