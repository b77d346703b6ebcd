import pytest

import parley
from parley.engine.chance import RandomChance
from parley.engine.game import edition_named
from parley.games.pride import PRIDE
from parley.games.pride.season.content.pieces import FILES, read_season
from parley.lab.run.watching import Watcher
from parley.tables.rule_sets import rule_set
from tests.games.pride.seasons import DARE, DECLINE, ROLL, act, has, season, walk_to
from tests.support.matches import play_out

SEASON = {"edition": "season"}


def choice(bot, match):
    return parley.to_json(parley.make_bot(bot, "pride", 1).choose(match.observe(match.to_act[0])))


def outcomes(match):
    return [prospect.outcome for prospect in match.game.guide(match.state, match.to_act[0]).prospects]


@pytest.mark.parametrize("bots", ["steady", "random"])
def test_the_ledger_explains_every_point(bots):
    match = play_out(parley.new_match("pride", 4, seed=1, options=SEASON), bots)
    for sister, score in zip(match.view(None).sisters, match.result.scores, strict=True):
        husband = match.layout.suitors[sister.fiance].points if sister.fiance else 0
        assert sum(sister.ledger.values()) + husband == score


def test_changed_numbers_reach_the_rules_the_words_and_the_bot():
    usual = walk_to(season(), "Brighton Pier", "kraken")
    numbers = {"season.cards.kraken.lost_amount": -20, "season.cards.kraken.target": 20}
    harsh = walk_to(season(numbers=numbers), "Brighton Pier", "kraken")
    assert (choice("steady", usual), choice("steady", harsh)) == (DARE, DECLINE)
    assert "33% chance" in outcomes(usual)[0]
    assert "17% chance" in outcomes(harsh)[0]
    assert harsh.layout.words["kraken"].lost == "\N{MINUS SIGN}20 reputation"
    assert has(act(harsh, DARE, 5), "reputation") == [0, 5]


def test_the_guide_says_where_each_walk_leads_and_what_a_suitor_wants():
    match = act(season(reputation=14, wit=5), ROLL, 2, 4)
    assert outcomes(match) == ["+1 dancing", "+1 music", "+1 reputation, Mr Collins calls"]
    assert (
        match.game.guide(match.state, 0).wants["darcy"]
        == "3 more music, 3 more dancing and 21 more reputation"
    )


def test_search_gambles_when_only_a_gamble_can_win():
    match = walk_to(season(numbers={"season.rules.last_round": 1}, reputation=10), "the Sermon")
    match.state.sisters[1].has["reputation"] = 6
    walk_to(match, "the Milliner", "stranger")
    assert (choice("steady", match), choice("search", match)) == (DECLINE, DARE)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"edition": "deluxe"}, 'edition allows "classic" or "season"'),
        ({"numbers": {"season.rules.laps": 2}}, "needs the option edition to be season"),
        ({**SEASON, "numbers": {"board.die": 4}}, "needs the option edition to be classic"),
        ({**SEASON, "exact_finish": True}, "exact_finish allows only false"),
        ({**SEASON, "numbers": {"season.rules.laps": 0}}, "laps cannot be 0"),
        ({**SEASON, "numbers": {"season.rules.first_level": 7}}, "at most top_level"),
        ({**SEASON, "numbers": {"season.suitors.darcy.wit": 7}}, "darcy.wit allows at most"),
        ({**SEASON, "numbers": {"season.suitors.darcy.reputation_at_most": 9}}, "35 and up"),
    ],
)
def test_options_that_do_not_go_together_are_refused(options, words):
    with pytest.raises(parley.ParleyError, match=words):
        parley.new_match("pride", 2, options=options)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (b'id = "plank"', b'id = "tea"', "same id"),
        (b'"rival"', b'"sideways"', "sideways"),
        (b'"home"', b'"letter"', "first space is home"),
        (b', accomplishment = "wit"', b"", "allows wit, music or dancing"),
        (b'  { name = "the Turnpike", kind = "letter" },', b"", "even number"),
        (b'kind = "pirate"\n', b'kind = "pride"\n', "needs a pirate card"),
        (b"laps = 3", b"laps = ", "malformed"),
    ],
)
def test_faulty_content_is_refused(old, new, words):
    with pytest.raises(parley.ParleyError, match=words):
        read_season(file.read_bytes().replace(old, new) for file in FILES)


def test_the_study_counts_turns_and_names_every_move():
    match, chance = season(4), RandomChance(1)
    game, state = match.game, match.state
    watcher = Watcher(game, state)
    while waiting := game.to_act(state):
        action = chance.pick(game.legal_actions(state, waiting[0]))
        watcher.apply(state, waiting[0], action, chance, watcher.study.see_event)
    study = watcher.study
    assert study.elapsed() == 4 * state.round == study.heat.total()
    assert set(watcher.moves) <= set(study.move_names())
    assert study.measures()["Longer than 160 turns"] is False
    assert len({(cell.column, cell.row) for cell in study.heat_maps()[0].cells}) == 44


def test_the_edition_names_the_rules_and_picks_the_rulebook():
    assert rule_set(PRIDE, {"edition": "classic"}).name == "Rules as written"
    rules = rule_set(PRIDE, SEASON)
    assert (rules.name, rules.changes) == ("The Season", [])
    assert "## Suitors" in edition_named(PRIDE, rules.edition).rulebook.read_text("utf-8")
    assert "## Suitors" not in edition_named(PRIDE, None).rulebook.read_text("utf-8")
    with pytest.raises(parley.ParleyError, match="edition allows classic or season"):
        edition_named(PRIDE, "deluxe")
