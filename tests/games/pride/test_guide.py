"""Holds the words on a hand against what each move then does, in seeded games of both editions."""

import re
from collections import Counter

import pytest

from parley.games.pride.classic.rules.actions import Endure, Play, Target
from parley.games.pride.season.rules.actions import Accept, Challenge, Dare, Decline, Walk
from tests.support.matches import decisions, guide_of, outcomes


def suffered(match, seat, action, victim):
    """Her moves and missed turns, up to the next penalty. She is taken to have no shield."""
    trial = match.clone()
    if action != Endure():
        trial.state.set_hand(
            victim, tuple(card for card in trial.state.hands[victim] if Play(card) == action)
        )
    del trial.state.penalties[1:]
    events = trial.apply(seat, action)
    while trial.view(None).threat:
        events += trial.apply(victim, Endure())
    return trial, [event for event in events if type(event).__name__ == "Detained"]


def check_words(words, match, seat, action, victim):
    after, detentions = suffered(match, seat, action, victim)
    numbers = [int(number) for number in re.findall(r"\d+", words)]
    if "win" in words:
        assert after.result.winners == [victim]
    elif words.startswith("miss"):
        assert [each.turns for each in detentions] == (numbers or [1])
    else:
        assert (after.view(None).positions[victim], after.result) == ((numbers or [0])[-1], None)
    if " from " in words:
        assert numbers[0] == match.view(None).positions[victim]
    return re.sub(r"\d+", "N", words)


def test_in_the_race_every_preview_is_where_the_sister_then_stands():
    met = set()
    for seed in range(60):
        for match, seat in decisions("pride", 2 + seed % 3, seed, {"exact_finish": seed % 4 == 0}):
            told, legal = guide_of(match, seat), match.legal_actions(seat)
            assert {Target(each) for each in told.targets} == {each for each in legal if type(each) is Target}
            for victim, words in told.targets.items():
                met.add(check_words(words, match, seat, Target(victim), victim))
            for card, words in told.cards.items():
                if Play(card) in legal:
                    met.add(check_words(words, match, seat, Play(card), seat))
            if told.threat:
                met.add(check_words(told.threat, match, seat, Endure(), seat))
    assert len(met) >= 8, met


def promised(words):
    """The changes that the words promise to the speaker's own qualities."""
    found = re.findall(r"([+\N{MINUS SIGN}]\d+) (\w+)\b(?! to )", words)
    changes = Counter({name: int(amount.replace("\N{MINUS SIGN}", "-")) for amount, name in found})
    return {**changes, "pirates": 1} if "a pirate bested" in words else dict(changes)


def changed(match, after, seat):
    had, has = match.view(None).sisters[seat].has, after.view(None).sisters[seat].has
    return {name: has[name] - had[name] for name in has if has[name] != had[name] and name != "challenges"}


def check_gamble(words, match, seat, trials):
    percent, won, lost = re.search(r"(\d+)% chance of (.*), or else (.*)", words).groups()
    lost = lost if " " in lost else f"{lost} {won.partition(' ')[2]}"
    wins = 0
    for after, events in trials:
        has_won = any(
            getattr(each, "passed", False) or getattr(each, "winner", None) == seat for each in events
        )
        wins += has_won
        check_change(won if has_won else lost, match, after, seat)
    assert f"{wins / len(trials):.0%}" == f"{percent}%"


def check_change(words, match, after, seat):
    assert changed(match, after, seat) == promised(words), words
    if gossip := re.search(r"(up to )?([+\N{MINUS SIGN}]\d+) reputation to (each|your)", words):
        amounts = [changed(match, after, other).get("reputation", 0) for other in match.state.others(seat)]
        most = max(amounts, key=abs)
        assert promised(f"{gossip[2]} reputation") == {"reputation": most}
        assert gossip[3] == "your" or bool(gossip[1]) == (amounts.count(most) < len(amounts))


def check_prospect(match, seat, prospect):
    action, words = prospect.action, prospect.outcome
    if isinstance(action, Challenge):
        challenged = match.clone()
        challenged.apply(seat, action)
        return check_gamble(words, match, seat, list(outcomes(challenged, action.seat, Dare())))
    if isinstance(action, Dare):
        return check_gamble(words, match, seat, list(outcomes(match, seat, action)))
    after = match.clone()
    after.apply(seat, action)
    if after.result:  # The weddings follow at once, and bring points of their own.
        return None
    if isinstance(action, Accept):
        assert after.view(None).scores[seat] - match.view(None).scores[seat] == int(words.split()[0])
    elif isinstance(action, Walk | Decline):
        check_change(words, match, after, seat)
    if isinstance(action, Walk):
        awaited = after.state.awaited
        assert prospect.label.endswith(after.state.space_ahead(seat).name)
        assert ("challenge a sister" in words) == (awaited == "challenge")
        assert ("open a letter" in words or "face pirates" in words) == (awaited == "answer")
        assert (" calls" in words) == (awaited == "proposal")
        assert ("Season ends" in words) == (after.state.is_last_round and not match.state.is_last_round) or (
            after.state.round > match.state.round
        )
    return None


@pytest.mark.parametrize("seed", range(6))
def test_in_the_season_every_outcome_and_its_odds_are_what_the_move_then_does(seed):
    poor = {"season.rules.first_reputation": 1, "season.rules.first_level": 4}
    options, met = {"edition": "season", "numbers": poor if seed % 2 else {}}, set()
    for match, seat in decisions("pride", 2 + seed % 3, seed, options):
        told = guide_of(match, seat)
        assert [each.action for each in told.prospects] == match.legal_actions(seat)
        for prospect in told.prospects:
            check_prospect(match, seat, prospect)
            met.add(type(prospect.action))
        for suitor, wants in told.wants.items():
            assert (not wants) == match.state.pleases(seat, match.layout.suitors[suitor])
    assert met >= {Walk, Dare, Decline, Challenge, Accept}
