"""Holds what a hand shows against what each move then does, in seeded games."""

import random
from collections import Counter

import pytest
from msgspec.structs import replace

from parley.games.corporation.rules.actions import END_TURN, Attack, Bid
from tests.support.matches import decisions, guide_of, outcomes


def check_venture(match, seat, prospect):
    before, cell = match.view(None), getattr(prospect.action, "tile", None) or prospect.action.target
    trial = match.clone()
    trial.apply(seat, prospect.action)
    if isinstance(prospect.action, Attack):
        trial.apply(trial.to_act[0], Bid(0))
        fights = (each for each, _ in outcomes(trial, trial.to_act[0], Bid(0)))
        trial = next(each for each in fights if each.view(None).last_conquest.won)
    after = trial.view(None)
    assert before.cash[seat] - after.cash[seat] == prospect.cost
    assert after.tiles[cell].happiness - before.tiles[cell].happiness == prospect.happiness
    whose = after.tiles[cell].owner or 0
    assert after.books[whose].income - before.books[whose].income == prospect.income
    assert after.books[whose].points - before.books[whose].points == prospect.points


def check_run(match, seat, prospect):
    trial = match.clone()
    for tile in prospect.run.tiles:
        trial.apply(seat, replace(prospect.action, tile=tile))
        assert trial.steps[-1].is_reversible
    before, after = match.view(None), trial.view(None)
    assert prospect.run.tiles[0] == prospect.action.tile
    assert before.cash[seat] - after.cash[seat] == prospect.run.cost
    assert {cell for cell in after.tiles if after.tiles[cell] != before.tiles[cell]} == set(
        prospect.run.tiles
    )


def check_odds(match, seat, told, bid):
    (rival,), target = set(match.to_act) - {seat}, match.view(None).conquest.target
    trial = match.clone()
    trial.apply(seat, Bid(bid))
    assert trial.legal_actions(rival)[-1] == Bid(told.rivals_highest_bid)
    odds = told.odds[bid]
    for theirs, shown in ((0, odds.against_nothing), (told.rivals_highest_bid, odds.against_the_most)):
        owners = [each.state.tiles[target].owner for each, _ in outcomes(trial, rival, Bid(theirs))]
        assert owners.count(seat) / len(owners) == pytest.approx(shown)


def check_income(match, seat):
    trial, following = match.clone(), (seat + 1) % match.seats
    trial.apply(seat, END_TURN)
    before, note = match.view(None), match.layout.prices.smallest_note
    shown = before.books[following].income
    assert shown <= round(sum(line.earned for line in guide_of(match, following).income), 6) < shown + note
    assert trial.result or trial.view(None).cash[following] == max(0, before.cash[following] + shown)


def positions():
    for seats in (2, 3, 4):
        yield from decisions("corporation", seats, seats, {"rounds": 12, "shelter": seats == 3})


def test_every_price_preview_and_total_is_what_the_move_then_does():
    sample, checked = random.Random(0).sample, Counter()
    for match, seat in positions():
        told, legal = guide_of(match, seat), match.legal_actions(seat)
        if told.odds:
            assert len(told.odds) == len(legal)
            if len(match.to_act) == 2:
                check_odds(match, seat, told, *sample(range(len(legal)), 1))
                checked["odds"] += 1
            continue
        offered = [each for on_tile in told.prospects.values() for each in on_tile if not each.objection]
        assert {each.action for each in offered} == set(legal) - {END_TURN}
        check_income(match, seat)
        for step in ("improve", "events", "buy", "conquer"):
            in_step = [each for each in offered if each.step == step]
            for prospect in in_step if len(match.steps) < 3 else sample(in_step, min(1, len(in_step))):
                check_venture(match, seat, prospect)
                checked[step] += 1
                if prospect.run:
                    check_run(match, seat, prospect)
                    checked[f"{step} run"] += 1
    assert len(checked) == 8, checked
