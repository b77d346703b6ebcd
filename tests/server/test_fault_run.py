"""PARLEY_KILLS=200 makes this the long run, and PARLEY_FAULT_SEED picks its victims and moments."""

import os
from contextlib import ExitStack

import pytest

from tests.support.fault_run import FaultRun
from tests.support.server import Server

KILLS = int(os.environ.get("PARLEY_KILLS", 4))
SEED = int(os.environ.get("PARLEY_FAULT_SEED", 1))


@pytest.mark.timeout(240 + 20 * KILLS)
def test_every_acknowledged_move_is_in_the_game_exactly_once(request, database, tmp_path):
    postgres = request.getfixturevalue("postgres") if isinstance(database, str) else None
    with ExitStack() as stack:
        names = "AB" if postgres else "A"
        servers = [stack.enter_context(Server(tmp_path / name, database=database)) for name in names]
        counts = FaultRun(servers, postgres, SEED).run(KILLS)
    print(dict(counts))
    assert counts["kills"] == KILLS
    assert counts["games"]
    assert counts["classes"]
