"""The bots' short cuts must agree with the plain ways of working things out."""

import pytest

import parley
from parley.engine.chance import RandomChance
from parley.games.rivendell.bots.estimates import CARRY_STEP_COST, LONGEST_DETOUR, estimates_for
from parley.games.rivendell.bots.evaluation import Appraisal
from parley.games.rivendell.bots.hunt import FAR_AWAY


def blockades(estimates):
    """A 'Sue's cell, with two Agents' cells that are often in her way."""
    geometry, chance = estimates.geometry, RandomChance(1)
    for sue in geometry.steps:
        around = sorted(geometry.within(sue, 3) - {sue})
        for _ in range(8):
            yield sue, (chance.pick(around), chance.pick(around))


def test_the_search_round_two_agents_finds_the_shortest_walk():
    estimates = estimates_for(parley.new_match("rivendell", 2, 1).state)
    geometry, detours = estimates.geometry, set()
    for sue, agents in blockades(estimates):
        walk, direct = geometry.walks_to(geometry.bedroom - {*agents}, agents)[sue], geometry.to_bedroom[sue]
        steps = min(walk, direct + LONGEST_DETOUR)
        assert estimates.carrying(sue, agents) == CARRY_STEP_COST * (steps + 1), (sue, agents)
        detours.add(steps - direct)
    assert detours >= {0, 2, 4, LONGEST_DETOUR}


def test_an_agent_who_stays_off_her_route_does_not_change_what_a_captive_costs():
    estimates = estimates_for(parley.new_match("rivendell", 2, 1).state)
    for sue, (agent, partner) in blockades(estimates):
        cost = estimates.carrying(sue, (agent, partner))
        if agent not in (route := estimates.route(sue, cost)):
            for to in estimates.geometry.within(agent, 2) - route:
                assert estimates.carrying(sue, (to, partner)) == cost


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_no_cell_is_safer_for_a_sue_than_being_far_away(seats):
    match = parley.new_match("rivendell", seats, 1, {"cards_needed": 3, "council_round": 6, "max_rounds": 12})
    bot, estimates = parley.make_bot("steady", "rivendell", 1), estimates_for(match.state)
    while match.result is None:
        seen = match.observe(seat := match.to_act[0])
        if seat % 2 == 0:
            now = Appraisal(estimates, seen.layout.options, seen.view, seat, agents_next=True)
            away = now.charges((FAR_AWAY, *now.sues[1:]), now.agents)
            for cell in estimates.geometry.steps:
                assert now.charges((cell, *now.sues[1:]), now.agents) <= away + 1e-9
        match.apply(seat, bot.choose(seen))
