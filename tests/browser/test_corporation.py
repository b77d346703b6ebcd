import re

from playwright.sync_api import expect

import parley
from parley.engine.registry import find_game
from tests.support.devices import PHONE, TABLET, TV, button, game_card, lan_url, review
from tests.support.matches import play_out
from tests.support.scripted import deal_the_tiles, rig
from tests.support.server import eventually


def on_tile(page, cell, choice):
    button(page, f"{cell}:", exact=False).click()
    button(page, choice, exact=False).first.click()


def end_turn(table, page):
    before = table.state()
    button(page, "End turn").click()
    eventually(lambda: table.state() != before or button(page, "End it anyway").is_visible())
    if table.state() == before:
        button(page, "End it anyway").click()
    eventually(lambda: table.state() != before)


def test_a_short_game_with_every_kind_of_move(own_server, devices):
    table = own_server.table(
        game="corporation", seats=2, names=["Ann", "Bo"], start=True, first_seat=0, rounds=3, disease=0
    )
    deal_the_tiles(table, [0] * 64 + [8, 8])  # unshuffled, so the top rows are grain
    rig(table, [])
    screen = devices.at_table(TABLET, table)
    ann, bo = (devices.at_table(PHONE, table, seat) for seat in (0, 1))

    def view():
        return table.state()["view"]

    review(ann, "corporation-phone")
    expect(ann.locator(".for-sale")).to_have_count(
        sum(each["type"] == "buy" for each in table.state(0)["legal_actions"])
    )
    for mark in ("h", "8"):
        expect(ann.locator(".survey > p").get_by_text(mark)).to_be_in_viewport(ratio=1)
    button(bo, "a1:", exact=False).click()
    expect(bo.get_by_role("dialog")).to_contain_text(
        "It costs $200, and would earn $100 a turn and 3 points."
    )
    button(bo, "Close").click()
    button(ann, "b2:", exact=False).click()
    expect(button(ann, "Your first tile must be on the edge", exact=False)).to_be_disabled()
    button(ann, "Close").click()
    button(ann, "c1:", exact=False).click()
    first_run = button(ann, "Buy on 5 tiles", exact=False)
    expect(first_run).to_contain_text("$1,000 b1, c1, d1, e1 and f1")
    review(ann, "corporation-phone-run")
    first_run.click()
    expect(button(ann, "Ann's", exact=False)).to_have_count(5)
    assert [cell for cell, tile in view()["tiles"].items() if tile["owner"] == 0] == [
        "b1",
        "c1",
        "d1",
        "e1",
        "f1",
    ]
    button(ann, "Take back my move").click()
    expect(ann.locator(".hand > header")).to_contain_text("$1,000")
    on_tile(ann, "a1", "income +$100, points +3")
    expect(button(ann, "a1: grain, Ann's", exact=False)).to_be_visible()
    expect(screen.locator(".named")).to_have_attribute("data-cell", "a1")
    on_tile(ann, "b1", "Buy on 3 tiles")
    eventually(lambda: view()["cash"][0] == 200)
    expect(ann.locator(".hand > header")).to_contain_text("$200")
    end_turn(table, ann)
    for cell in ("c1", "c2"):
        on_tile(bo, cell, "Buy")
        expect(button(bo, f"{cell}: grain, Bo's", exact=False)).to_be_visible()
    end_turn(table, bo)

    button(ann, "b1:", exact=False).click()
    expect(ann.get_by_role("dialog")).to_contain_text("closes improve for this turn")
    review(ann, "corporation-phone-tile")
    button(ann, "Farm", exact=False).first.click()
    expect(button(ann, "with farm", exact=False)).to_be_visible()
    on_tile(ann, "b1", "Propaganda up")
    expect(ann.locator("[aria-current=step]")).to_have_text("events")
    button(ann, "Income", exact=False).click()
    expect(ann.get_by_role("row").last).to_contain_text("$500")
    review(ann, "corporation-phone-income")
    button(ann, "Close").click()

    button(bo, "Deals").click()
    expect(button(bo, "grain a1")).to_have_count(0)  # it does not touch Bo's land
    button(bo, "grain b2").click()
    bo.get_by_label("You give: cash").fill("250")
    review(bo, "corporation-phone-deal")
    button(bo, "Make the offer").click()
    expect(ann.get_by_text("Bo offers you $250 for grain b2.")).to_be_visible()
    review(ann, "corporation-phone-offer")
    button(ann, "Accept").click()
    eventually(lambda: view()["tiles"]["b2"]["owner"] == 1)
    button(ann, "Deals").click()
    button(ann, "Propose an alliance to Bo").click()
    button(bo, "Accept").click()
    expect(screen.get_by_role("img", name="allied with")).to_have_count(2)

    on_tile(ann, "c1", "It ends your alliance")
    expect(button(ann, "0 for $0", exact=False)).to_contain_text("45%")
    button(ann, "3 for $300", exact=False).click()
    review(ann, "corporation-phone-bid")
    button(ann, "Seal a bid of 3").click()
    button(bo, "Seal a bid of 0").click()
    expect(screen.locator(".fought")).to_contain_text("bid 3")
    expect(screen.get_by_role("img", name="allied with")).to_have_count(0)
    review(screen, "corporation-conquest", must_fit=True)
    button(bo, "Dismiss").click()  # This is the news of the broken alliance.
    expect(button(bo, "h8:", exact=False)).to_be_in_viewport(ratio=0.9)
    button(bo, "Dismiss the fight").click()
    expect(bo.locator(".fought")).to_have_count(0)
    button(screen, "Log and chat").click()
    screen.get_by_text("Bo buys the grain on c2").hover()
    expect(screen.locator(".named")).to_have_attribute("data-cell", "c2")

    for page in (ann, bo, ann, bo):
        expect(page.get_by_role("status")).to_have_text("Your turn")
        end_turn(table, page)
    scores = sorted(table.state()["result"]["scores"])[::-1]
    expect(screen.locator(".total")).to_have_text([str(score) for score in scores])
    review(ann, "corporation-phone-report")


def test_a_full_board_and_its_report_fit_every_screen(own_server, devices):
    options = {"first_seat": 0, "rounds": 10, "shelter": True}
    record = play_out(parley.new_match("corporation", 4, 3, options), "steady").record()
    steps = [(step["seat"], step["action"], step["chance"]) for step in record["steps"]]
    table = own_server.table(
        game="corporation", seats=4, names=["Ann", "Bo", "Cleopatra of Egypt", "Dev"], start=True, **options
    )
    deal_the_tiles(table, record["setup"])
    rig(table, steps[:-1])
    pages = {
        "tablet": devices.at_table(TABLET, table),
        "tv": devices.at_table(TV, table),
        "seated": devices.at_table(TABLET, table, 3),
    }
    button(pages["seated"], "Dev's,", exact=False).first.click()
    for size, page in pages.items():
        review(page, f"corporation-{size}", must_fit=True)
    review(phone := devices.at_table(PHONE, table, 3), "corporation-phone-full")
    button(phone, "Board").click()
    for name in phone.locator(".ledgers .clipped").all():
        expect(name).to_be_in_viewport(ratio=1)
        assert name.evaluate("name => name.scrollWidth <= name.clientWidth")
    table.act(3, {"type": "end_turn"}).raise_for_status()
    for size in ("tablet", "tv"):
        expect(pages[size].get_by_role("img", name="Wealth and happiness")).to_have_count(4)
        review(pages[size], f"corporation-{size}-report", must_fit=True)


def test_a_wide_screen_marks_what_can_be_bought_and_lights_up_a_hint(server, devices):
    table = server.table(game="corporation", seats=2, names=["Ann", "Bo"], start=True, first_seat=0)
    with table.socket(table.host_token) as host:
        host.do("allow_hints", allowed=True)
    laptop = devices.at_table(TABLET, table, 0)
    buys = [each["tile"] for each in table.state(0)["legal_actions"] if each["type"] == "buy"]
    expect(laptop.locator(".for-sale")).to_have_count(len(buys))
    button(laptop, "Hint").click()
    hinted = re.findall(r"\b[a-h][1-8]\b", laptop.locator(".bots-advice p").inner_text())
    expect(laptop.locator(".named")).to_have_count(len(hinted))
    assert laptop.locator(".named").evaluate_all("all => all.map(tile => tile.dataset.cell)") == hinted


def test_the_lobby_starts_on_the_recommended_set_and_offers_the_written_one(server, devices):
    host = devices.open(TABLET, lan_url(server))
    button(game_card(host, "Corporation Exploitation"), "Play").click()
    button(host, "Shared screen and phones", exact=False).click()
    rounds = f"Rounds: {find_game('corporation').about.recommended['rounds']}."
    for words in (rounds, "only tile can be attacked", "about two hours", "over $100"):
        expect(host.get_by_text(words)).to_be_visible()
    review(host, "corporation-lobby", must_fit=True)
    button(host, "Rules as written").click()
    expect(host.get_by_text(rounds)).to_have_count(0)


def test_a_drawn_order_shows_on_every_screen_and_tells_whoever_plays_twice(own_server, devices):
    names = ["Alexandra", "Bo", "Cy", "Di"]
    table = own_server.table(
        game="corporation", seats=4, names=names, start=True, first_seat=0, order_by_lot=True
    )
    rig(table, [(seat, {"type": "end_turn"}, [3, 1, 0] * (seat == 3) + [8, 8]) for seat in range(4)])
    screen, phone = devices.at_table(TABLET, table), devices.at_table(PHONE, table, 3)
    drawn = ["Di", "Bo", "Alexandra", "Cy"]
    expect(screen.locator(".ledgers .clipped")).to_have_text(drawn)
    expect(phone.get_by_role("img", name=f"This round's order: {', then '.join(drawn)}")).to_be_in_viewport(
        ratio=1
    )
    expect(phone.get_by_text("you play again")).to_be_visible()
    review(phone, "corporation-phone-order")
    end_turn(table, phone)
    expect(phone.locator(".order .played")).to_have_count(1)
    expect(phone.get_by_text("you play again")).to_have_count(0)


def test_a_fine_is_shown_as_due_and_then_as_paid(own_server, devices):
    table = own_server.table(
        game="corporation", seats=2, names=["Ann", "Bo"], start=True, first_seat=0, antitrust=50
    )
    deal_the_tiles(table, [0] * 64 + [8, 8])
    turns = [(turn % 2, {"type": "end_turn"}, [8, 8]) for turn in range(8)]
    rig(table, [turns[0], (1, {"type": "buy", "tile": "a1"}, []), *turns[1:]])
    phone = devices.at_table(PHONE, table, 1)
    expect(phone.get_by_text("a $50 fine is due")).to_be_visible()
    button(phone, "Income +$50").click()
    expect(phone.get_by_role("row", name="Antitrust fine")).to_contain_text("\N{MINUS SIGN}$50")
    review(phone, "corporation-phone-fined-income")
    phone.keyboard.press("Escape")
    table.act(0, {"type": "end_turn"}).raise_for_status()
    expect(phone.get_by_text("paid a $50 fine. Stay ahead, and you pay again.")).to_be_visible()
    review(phone, "corporation-phone-fined", must_fit=True)
    button(phone, "Round 5", exact=False).click()
    expect(phone.get_by_role("row", name="Bo")).to_contain_text("fine paid")


def test_the_leader_is_warned_of_the_fine(own_server, devices):
    rich = {"starting_cash": 25_000}  # The header is then at its widest.
    table = own_server.table(
        2, ["Alexandra", "Bo"], "corporation", start=True, first_seat=0, antitrust=50, numbers=rich
    )
    deal_the_tiles(table, [0] * 64 + [8, 8])
    turns = [(turn % 2, {"type": "end_turn"}, [8, 8]) for turn in range(6)]
    rig(table, [(0, {"type": "buy", "tile": "a1"}, []), *turns])
    phone = devices.at_table(PHONE, table, 0)
    expect(phone.get_by_text("End the round in the lead, and you are fined 50%.")).to_be_visible()
    review(phone, "corporation-phone-leading", must_fit=True)
    button(phone, "Round 4", exact=False).click()
    expect(phone.get_by_role("dialog").locator("tbody tr")).to_have_text(
        [re.compile("Alexandra.*3$"), re.compile("Bo.*0$")]
    )
    review(phone, "corporation-phone-standings")
