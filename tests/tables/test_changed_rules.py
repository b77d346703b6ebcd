"""A saved table is loaded after its game has changed."""

import asyncio
from contextlib import closing

import msgspec
import pytest

from parley.engine import registry
from parley.engine.errors import IllegalAction, ParleyError
from parley.rooms.refusal import Refusal
from parley.server.rooms.registry import RoomRegistry
from parley.server.rooms.summaries import summary_of
from parley.store.opening import open_store
from parley.store.store import NewEntry
from parley.tables import automatic_moves, facts
from tests.support.server import eventually
from tests.tables.harness import HOST, Sitting

pytestmark = pytest.mark.usefixtures("plugin")


@pytest.fixture
def sitting(plugin):
    sitting = Sitting("Ann", "Bo", seats=2, game="bazaar", start=True, rounds=2)
    sitting.do(HOST, "set_clock", seconds=60)
    for name, coins in (("Ann", 1), ("Bo", 2), ("Ann", 0)):
        sitting.move(name, {"type": "bid", "coins": coins})
    sitting.do(HOST, "extend_clock", seconds=30)
    return sitting


def forbid_high_bids(monkeypatch):
    def check(state, seat, action):
        if getattr(action, "coins", 0) > 1:
            raise IllegalAction("A bid of 2 is too high.")

    monkeypatch.setattr(registry.find_game("bazaar"), "check", check)


def test_the_change_is_named_and_the_old_rules_bring_the_game_back(sitting):
    hand = sitting.hand("Bo")
    with pytest.MonkeyPatch.context() as monkeypatch:
        forbid_high_bids(monkeypatch)
        sitting.reload()
        seen = sitting.seen_by("Bo")
        assert (seen.status, seen.position, seen.halt.can_retry) == ("playing", None, False)
        assert "The rules of Bazaar have changed since this game was saved, and move 2" in seen.halt.reason
        assert "too high" not in seen.halt.reason
        assert not automatic_moves.runs_unattended(sitting.table)
        with pytest.raises(Refusal, match="have changed"):
            sitting.do(HOST, "retry")
        with pytest.raises(Refusal, match="have changed"):
            sitting.do(HOST, "pause", paused=True)
        sitting.join("Eve", seat=0)
        assert sitting.table.people[sitting.id("Eve")].seat is None
    sitting.reload()
    assert sitting.hand("Bo") == hand


def test_the_host_can_end_the_game_and_start_another(sitting, monkeypatch):
    forbid_high_bids(monkeypatch)
    sitting.reload()
    sitting.do(HOST, "choose_game", game="bazaar")
    sitting.do(HOST, "start")
    sitting.move("Ann", {"type": "bid", "coins": 1})
    sitting.reload()
    assert sitting.seen_by().position.to_act == [1]
    assert any("its rules have changed" in line.text for line in sitting.seen_by().chat)


def test_options_that_the_game_no_longer_takes_are_reset(sitting, monkeypatch):
    def check_options(seats, options):
        if options.rounds == 2:
            raise ParleyError("Two rounds are no longer offered.")

    game = registry.find_game("bazaar")
    monkeypatch.setattr(game, "check_options", check_options)
    monkeypatch.setattr(game, "about", msgspec.structs.replace(game.about, recommended={}))
    sitting.reload()
    assert "its setup no longer fits" in sitting.seen_by().halt.reason
    sitting.do(HOST, "choose_game", game="bazaar")
    sitting.do(HOST, "start")
    assert sitting.hand("Ann").legal_actions


def test_a_halt_shows_the_host_no_secret_option():
    sitting = Sitting("Ann", seats=6, game="frio", start=True, turns=7)
    sitting.store([facts.Halted("It failed.")])
    assert "turns" not in sitting.seen_by(HOST).options


def test_a_game_that_is_gone_is_named(tmp_path, monkeypatch):
    async def scenario(rooms):
        async with rooms.running():
            code, _ = await rooms.open_table("bazaar", 2, {})
            monkeypatch.delitem(registry._entry_points(), "bazaar")
            await rooms.find(code)

    with (
        closing(open_store(tmp_path / "parley.db")) as store,
        pytest.raises(Refusal, match="kept until bazaar"),
    ):
        asyncio.run(scenario(RoomRegistry(store)))


@pytest.fixture
def reloaded(sitting, tmp_path):
    """Returns the stored table as a new server with `--reload` leaves it."""

    def is_stuck(room):
        return (halt := room.state.halt) and "Mend that" in halt.reason

    async def restart(rooms):
        async with rooms.running():
            room = await rooms.find(code)
            await asyncio.to_thread(eventually, lambda: room.state.play or is_stuck(room))
        return room.state

    code, (opening, *later) = sitting.table.code, map(bytes.decode, sitting.log)
    with closing(open_store(tmp_path / "parley.db")) as store:
        store.create(code, msgspec.json.encode(summary_of(sitting.table)).decode(), opening)
        for number, entry in enumerate(later, 2):
            store.append([NewEntry(code, number, entry)])
        yield lambda: asyncio.run(restart(RoomRegistry(store, is_for_authors=True)))


def test_for_an_author_a_slip_keeps_the_game_and_only_a_refusal_starts_it_afresh(reloaded):
    for method, slip, told in [
        ("apply", lambda state, *_: state.typo, "no attribute 'typo' (test_changed_rules.py, line"),
        ("to_act", lambda state: 0, "to_act must return a list of seats"),
        ("result", lambda state: [1, 2], "result must return a Result or None"),
    ]:
        with pytest.MonkeyPatch.context() as monkeypatch:
            monkeypatch.setattr(registry.find_game("bazaar"), method, slip)
            assert told in reloaded().halt.reason
    assert len(reloaded().play.movers) == 3

    with pytest.MonkeyPatch.context() as monkeypatch:
        forbid_high_bids(monkeypatch)
        afresh = reloaded()
    assert afresh.play.movers == []
    assert reloaded().lines_said == afresh.lines_said  # With another number, a notice would pop up again.
