import importlib
import sys

import pytest

from parley.engine import registry


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Makes a module's `GAME` an installed game, here and in the processes that the test starts."""
    site = tmp_path / "site"
    site.mkdir()
    monkeypatch.syspath_prepend(site)
    monkeypatch.setenv("PYTHONPATH", str(site))

    def install(game_id, source, module=None):
        module = module or game_id
        (site / f"{module}.py").write_text(source, "utf-8")
        record = site / f"{module}-1.0.dist-info"
        record.mkdir()
        (record / "METADATA").write_text(f"Name: {module}\nVersion: 1.0\n")
        (record / "entry_points.txt").write_text(f"[parley.games]\n{game_id} = {module}:GAME\n")
        importlib.invalidate_caches()
        registry._entry_points.cache_clear()

    yield install
    for module in site.glob("*.py"):
        sys.modules.pop(module.stem, None)
    registry._entry_points.cache_clear()
    registry._loaded.cache_clear()
