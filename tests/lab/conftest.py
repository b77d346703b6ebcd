from importlib.metadata import EntryPoint

import pytest

from parley.engine import registry


@pytest.fixture
def sprint(monkeypatch):
    entry = EntryPoint("sprint", "tests.support.sprint:SPRINT", "parley.games")
    monkeypatch.setitem(registry._entry_points(), "sprint", entry)
    return registry.find_game("sprint")
