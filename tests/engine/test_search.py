"""The search bot on games that tell it nothing but their rules."""

import pickle
from pathlib import Path

import pytest

import parley
from benchmarks.plugin.stones import FOUR_IN_A_ROW, FourInARow, Place
from parley.bots import bots_for
from parley.bots.search import SearchBot, playouts
from parley.engine import registry
from parley.engine.chance import RandomChance
from parley.engine.match import Match
from parley.kit import CHECKS, Event, Options, Tactics
from parley.server.bots import worker


@pytest.fixture
def installed(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks" / "plugin")
    registry._entry_points.cache_clear()
    yield
    registry._entry_points.cache_clear()


def position(columns, game=FOUR_IN_A_ROW, options=None):
    chance = RandomChance(0)
    match = Match(game, 2, options, 1, chance, chance)
    for column in columns:
        match.apply(match.to_act[0], Place(int(column)))
    return match


def searched(match, budget, seed=0):
    return SearchBot(match.game, RandomChance(seed), playouts(budget)).choose(match.observe(match.to_act[0]))


def test_a_game_with_no_secrets_has_search_from_python_in_the_lab_and_at_a_table(installed, shell):
    match = parley.new_match("four-in-a-row", 2)
    for column in "010101":
        match.apply(match.to_act[0], {"type": "place", "number": int(column)})
    assert parley.make_bot("search", "four-in-a-row").choose(match.observe(0)).number == 0
    question = worker.Question("search", "four-in-a-row", match.observe(0), awaited=True)
    assert worker.think(pickle.loads(pickle.dumps(question)), 0.01).number == 0
    flags = "--bots", "search:40,random", "--games", 6, "--jobs", 1, "--json"
    assert '"search:40":6' in shell.output("simulate", "four-in-a-row", *flags).replace(" ", "")
    for check in CHECKS:
        check("four-in-a-row", 2, 0)


@pytest.mark.parametrize("seed", range(3))
def test_it_wins_at_once_on_any_budget_blocks_and_sees_a_double_threat(seed):
    assert searched(position("606165"), 1, seed).number == 6
    assert searched(position("06060"), 200, seed).number == 0
    assert searched(position("2233"), 500, seed).number in (1, 4)


class Blunt(Tactics):
    looks_ahead = True

    def payoffs(self, state):
        return super().payoffs(state) if self.game.result(state) else [0.5, 0.5]


class LookedAhead(FourInARow):
    tactics = Blunt


@pytest.mark.parametrize(("columns", "best"), [("606165", (6,)), ("06060", (0,)), ("2233", (1, 4))])
def test_alpha_beta_wins_blocks_and_sees_a_double_threat(columns, best):
    assert searched(position(columns, LookedAhead()), 1000).number in best


def test_a_proved_win_ends_the_search_early():
    spent = []
    bot = SearchBot(FOUR_IN_A_ROW, RandomChance(0), lambda made: spent.append(made) or made / 5000)
    assert bot.choose(position("2233").observe(0)).number in (1, 4)
    assert max(spent) < 1000


class Told(Event, frozen=True):
    trap: int


class Trapped(FourInARow):
    """A stone in the trap's column loses. Nobody is told which that is."""

    def setup(self, seats, options, rules_version, chance, announce):
        board = super().setup(seats, options, rules_version, chance, announce)
        board.stones.append(self.lay_trap(options, chance, announce))
        return board

    def lay_trap(self, options, chance, announce):
        return chance.between(0, 6)

    def apply(self, state, seat, action, chance, announce):
        super().apply(state, seat, action, chance, announce)
        if action.number == state.stones[2]:
            state.winner, state.free = 1 - seat, []

    def view(self, state, seat):
        return state.stones[:2]


class OpenlyTrapped(Trapped):
    audience = None

    def lay_trap(self, options, chance, announce):
        announce(Told(trap := chance.between(0, 6), audience=self.audience))
        return trap


class TrappedByOne(OpenlyTrapped):
    audience = (0,)


class TrappedLater(Trapped):
    def lay_trap(self, options, chance, announce):
        return None

    def apply(self, state, seat, action, chance, announce):
        super().apply(state, seat, action, chance, announce)
        state.stones[2] = chance.between(0, 6)


class ChosenTrap(TrappedLater):
    def apply(self, state, seat, action, chance, announce):
        if state.stones[2] is None:
            state.stones[2] = action.number
        else:
            Trapped.apply(self, state, seat, action, chance, announce)

    def view(self, state, seat):
        return state.stones[:2] + state.stones[2:] * (seat == 0)


@pytest.mark.parametrize("game", [Trapped, TrappedByOne, TrappedLater, ChosenTrap])
def test_a_game_that_hides_something_gives_no_history_whatever_it_declares(game):
    match = position("", game())
    assert not match.game.about.has_secrets
    assert match.observe(1).history is None
    assert "search" not in bots_for(match.game)


def test_chance_that_everyone_saw_is_replayed():
    match = position("", OpenlyTrapped())
    assert match.observe(0).history.replay(match.game) == match.state
    assert searched(match, 100).number != match.state.stones[2]


class FogOptions(Options, frozen=True):
    fog: bool = False


class Foggy(OpenlyTrapped):
    options_type = FogOptions

    def lay_trap(self, options, chance, announce):
        return super().lay_trap(options, chance, (lambda _: None) if options.fog else announce)


def test_with_options_that_hide_something_search_plays_as_steady():
    match = position("", Foggy(), {"fog": True})
    assert "search" in bots_for(match.game)
    assert match.observe(0).history is None
    assert searched(match, 100) == match.game.bots["steady"](RandomChance(0)).choose(match.observe(0))


def test_tactics_need_no_imagine_and_their_candidates_are_kept_to():
    class Leftist(FourInARow):
        class tactics(Tactics):
            def candidates(self, state, seat):
                return state.free[:2]

    assert searched(position("616165", Leftist()), 50).number in (0, 1)


def test_a_rare_gamble_is_not_taken_for_a_certain_win():
    class Gambling(FourInARow):
        """Column 0 settles the game on a coin. Random play never takes it, so the position seems luckless."""

        class tactics(Tactics):
            def playout_action(self, state, seat, chance):
                return state.free[-1]

        def apply(self, state, seat, action, chance, announce):
            super().apply(state, seat, action, chance, announce)
            if action.number == 0:
                state.winner, state.free = chance.between(0, 1), []

    match = position("656564", Gambling())
    assert {searched(match, 20, seed).number for seed in range(12)} == {6}


def test_a_game_that_random_play_never_ends_is_still_searched():
    class Endless(FourInARow):
        def put(self, board, seat, action):
            return False

    assert searched(position("", Endless()), 2)
