"""Deals in Corporation, with bots and between people."""

from playwright.sync_api import expect

import parley
from parley.engine.chance import RandomChance
from parley.games.corporation.bots.diplomacy import next_deal
from parley.games.corporation.bots.memory import Memory
from parley.games.corporation.rules.actions import Offer, Unally
from parley.tables.table import Table
from tests.support.devices import PHONE, TABLET, button, review
from tests.support.scripted import catch_up, deal_the_tiles, rig

OPTIONS = {"first_seat": 0, "rounds": 12, "shelter": True}


def played_until(start, is_wanted):
    """Bots play on, with one set of dice after another, until one is about to make such a move at Ann."""
    for seed in range(100):
        match, dice, bot = start.clone(), RandomChance(seed), parley.make_bot("steady", "corporation", seed)
        while match.result is None:
            seat = [*match.game.interjectors(match.state), *match.to_act][0]
            observation = match.observe(seat)
            action = bot.choose(observation) if seat in match.to_act else bot.interject(observation)
            if is_wanted(match, seat, action) and action.seat == 0:
                return match
            match.play(seat, action, dice)
    raise AssertionError("No bot ever made such a move.")


def jump(table, start, match):
    rig(
        table,
        [(step.seat, parley.to_json(step.action), step.chance) for step in match.steps[len(start.steps) :]],
    )


def test_a_person_alone_is_made_an_offer_counters_it_and_is_later_betrayed(own_server, devices):
    table = own_server.table(game="corporation", seats=3, names=["Ann"], start=True, **OPTIONS)
    with table.socket(table.host_token) as host:
        host.do("pause", paused=True)
        host.do("set_pace", pace="fast")
    start = parley.new_match("corporation", 3, 1, OPTIONS)
    deal_the_tiles(table, list(start.setup_chance))

    def is_an_early_offer(match, seat, action):
        """It comes from an ally, who is then there to betray her whatever the live dice do."""
        return type(action) is Offer and match.state.are_allied(seat, 0) and match.view(None).round < 10

    jump(table, start, played_until(start, is_an_early_offer))
    ann = devices.at_table(PHONE, table, 0, host=True)
    button(ann, "Resume").click()
    offer = ann.locator(".inbox", has_text="offers you")
    expect(offer.locator("q")).not_to_be_empty()
    expect(ann.get_by_role("banner").get_by_role("status")).to_have_text("An offer")
    review(ann, "corporation-phone-bots-offer")
    button(offer, "Counter").click()
    cash = ann.get_by_label("You get: cash")
    offered = int(cash.input_value() or 0)
    cash.fill(str(offered + 1))
    expect(ann.get_by_text("in multiples of $50")).to_be_visible()
    expect(button(ann, "Make the counter-offer")).to_be_disabled()
    button(ann, "You get: $50 more").click()
    expect(cash).to_have_value(str(offered + 50))
    review(ann, "corporation-phone-counter")
    button(ann, "Make the counter-offer").click()
    answer = ann.locator(".inbox", has_text="your offer of")
    expect(answer).to_contain_text(f"${offered + 50:,}")
    expect(answer.locator("q")).not_to_be_empty()
    button(ann, "Pause").click()
    expect(button(ann, "Resume")).to_be_visible()
    review(ann, "corporation-phone-answer")

    def is_a_betrayal(match, seat, action):
        """Nothing may come between it and the attack: no trade, and no bid of Ann's too high to beat."""
        if not (type(action) is Unally and match.state.are_allied(seat, 0) and match.state.cash[0] < 300):
            return False
        (after := match.clone()).apply(seat, action)
        return next_deal(after.observe(seat), Memory()) is None

    now = catch_up(Table(table.code), own_server).play.match
    later = played_until(now, is_a_betrayal)
    jump(table, now, later)
    screen = devices.at_table(TABLET, table)
    expect(ann.locator(f"[data-step='{len(later.steps)}']")).to_be_visible()
    button(ann, "Resume").click()
    expect(screen.locator(".bulletin")).to_contain_text("ended the alliance with Ann")
    # Another bot may have left her earlier, and the latest news comes last.
    parting = screen.locator(".bulletin q").inner_text()
    expect(ann.locator(".inbox", has_text="ended the alliance with you").last.locator("q")).to_have_text(
        parting
    )
    expect(button(ann, "Seal a bid", exact=False)).to_be_visible(timeout=30_000)
    review(screen, "corporation-betrayal", must_fit=True)


def test_a_draft_outlasts_a_conquest_and_an_offer_is_withdrawn_or_lapses_with_a_word(own_server, devices):
    table = own_server.table(game="corporation", seats=2, names=["Ann", "Bo"], start=True, first_seat=0)
    deal_the_tiles(table, [0] * 64 + [8, 8])
    end = {"type": "end_turn"}
    rig(
        table,
        [(0, {"type": "buy", "tile": "a1"}, []), (0, end, [8, 8]), (1, {"type": "buy", "tile": "b1"}, [])],
    )
    ann = devices.at_table(PHONE, table, 0)
    button(ann, "Deals").click()
    ann.get_by_label("You give: cash").fill("1.50")
    expect(ann.get_by_text("Type whole dollars")).to_be_visible()
    ann.get_by_label("You give: cash").fill("$150")
    table.act(1, {"type": "attack", "source": "b1", "target": "a1"}).raise_for_status()
    table.act(1, {"type": "bid", "points": 0}).raise_for_status()
    button(ann, "Seal a bid of 0").click()
    button(ann, "Deals").click()
    expect(ann.get_by_label("You give: cash")).to_have_value("150")
    button(ann, "Make the offer").click()
    button(ann, "Withdraw").click()
    expect(button(ann, "Withdraw")).to_have_count(0)
    assert table.state()["view"]["offers"] == []
    button(ann, "Deals").click()
    button(ann, "Make the offer").click()
    expect(button(ann, "Withdraw")).to_be_visible()
    table.act(1, end).raise_for_status()
    expect(ann.get_by_text("The turn ended, so your offer of $150 for nothing lapsed.")).to_be_visible()
    button(ann, "Offer it again").click()
    button(ann, "Make the offer").click()
    button(ann, "End turn").click()
    expect(ann.get_by_text("Ann's offer to Bo has no answer yet")).to_be_visible()
