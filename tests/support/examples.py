"""Makes plugin packages look installed, without the time that an installer takes."""

import importlib
import os
import sys
import tomllib
from contextlib import contextmanager
from pathlib import Path

import pytest

from parley.engine import registry

EXAMPLES = sorted(each.parent for each in (Path(__file__).parents[2] / "examples").glob("*/pyproject.toml"))


@contextmanager
def installed(site, *projects):
    """Registers what each pyproject.toml declares, here and in the processes that are started meanwhile."""
    for folder in projects:
        project = tomllib.loads((folder / "pyproject.toml").read_text("utf-8"))["project"]
        record = site / f"{project['name'].replace('-', '_')}-{project['version']}.dist-info"
        record.mkdir(parents=True)
        (record / "METADATA").write_text(f"Name: {project['name']}\nVersion: {project['version']}\n")
        games = [f"{name} = {target}" for name, target in project["entry-points"]["parley.games"].items()]
        (record / "entry_points.txt").write_text("\n".join(["[parley.games]", *games]))
    paths = [str(site), *(str(folder / "src") for folder in projects)]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "path", [*paths, *sys.path])
        patch.setenv("PYTHONPATH", os.pathsep.join(paths))
        importlib.invalidate_caches()
        registry._entry_points.cache_clear()
        try:
            yield
        finally:
            registry._entry_points.cache_clear()
