"""Games that are written only in Python, played by tapping what they describe."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.devices import PHONE, SIDEWAYS, TABLET, TV, button, lan_url, review
from tests.support.examples import EXAMPLES, installed
from tests.support.server import Server, eventually

LIT = '.tap[data-state="next"]:enabled'
RECORD_MOTION = """() => {
    const animate = Element.prototype.animate;
    window.moved = [];
    Element.prototype.animate = function (frames, timing) {
        if (Array.isArray(frames)) moved.push([this.dataset.piece, frames.length]);
        return animate.call(this, frames, timing);
    };
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("described")
    with installed(folder / "site", *EXAMPLES, Path(__file__).parents[1] / "scene" / "sampler"):
        running = Server(folder / "server")
    with running:
        yield running


def against_bots(server, game, seats):
    table = server.table(seats, ["Ann"], game)
    with table.socket(table.host_token) as host:
        host.do("set_pace", pace="instant")
        host.do("start")
    return table


def tap(page, *parts):
    for part in parts:
        page.locator(f'[data-tap="{part}"]').click()


def tap_to_the_end(page, table):
    """Taps the last thing that is lit, again and again. Returns the actions that this made."""
    scores = page.get_by_role("region", name="Scores")
    while True:
        expect(page.locator(LIT).or_(scores).first).to_be_visible()
        if scores.count():
            break
        # The shield is tested elsewhere, and would make each move wait half a second.
        page.evaluate("document.querySelector('.tap-shield')?.remove()")
        page.locator(LIT).last.click()
    result = table.state()["result"]
    shown = page.locator(".final-score").all_inner_texts()
    assert sorted(map(int, shown)) == sorted(result["scores"])
    expect(scores.get_by_role("img", name="Winner")).to_have_count(len(result["winners"]))
    record = table.server.http.get(f"{table.path}/record").json()
    return [step["action"] for step in record["steps"] if step["seat"] == 0]


def test_brandubh_by_keyboard_and_by_tapping_a_piece_and_its_goal(server, devices):
    table = server.table(2, ["Ann", "Bo"], "brandubh", start=True)
    phone = devices.at_table(PHONE, table, 0)
    expect(phone.get_by_role("img", name="d4, throne, Bo's king")).to_be_visible()
    button(phone, "Ann's raven, on d6").focus()
    for key in ("Enter", "Escape"):
        phone.keyboard.press(key)
        expect(phone.locator('[data-state="chosen"]')).to_have_count(2 if key == "Enter" else 0)
        expect(phone.locator(f"{LIT}:focus")).to_have_count(1)
    expect(button(phone, "Ann's raven, on d6")).to_be_focused()
    button(phone, "Ann's raven, on d7").focus()
    phone.keyboard.press("ArrowDown")
    phone.keyboard.press("Enter")
    expect(phone.locator(LIT)).to_have_count(6)
    expect(button(phone, "A6: Raven from d6 to a6")).to_be_focused()
    review(phone, "brandubh-hand")
    phone.keyboard.press("ArrowRight")
    phone.keyboard.press("Enter")
    expect(phone.get_by_role("img", name="b6, Ann's raven")).to_be_visible()
    tablet = devices.at_table(TABLET, table, 1)
    tap(tablet, "guard-3", "g5")
    # The keyboard has its place again as soon as there is something to tap.
    expect(phone.locator(f"{LIT}:focus")).to_have_attribute("aria-label", "Ann's raven, on d7")
    review(tablet, "brandubh-board", must_fit=True)
    phone.keyboard.press("Enter")
    tap(phone, "c7")
    tap(tablet, "king-1", "d7")
    button(phone, "Ann's raven, on b6").click()
    tap(phone, "g6")
    expect(phone.get_by_role("region", name="Ann").get_by_role("img", name="Bo's guard")).to_be_visible()
    tap(tablet, "king-1", "g7")
    expect(phone.get_by_role("heading", name="Bo wins")).to_be_visible()


def test_go_fish_by_tapping_a_card_and_a_player(server, devices):
    table = against_bots(server, "go-fish", 3)
    phone, screen = devices.at_table(PHONE, table, 0), devices.at_table(TV, table)
    hand = table.state(0)["view"]["hands"][0]
    expect(phone.get_by_role("region", name="Your hand").get_by_role("img")).to_have_count(len(hand))
    expect(screen.get_by_role("region", name="Ann")).to_contain_text(f"{len(hand)} card")
    with table.socket() as onlooker:
        assert [card for card in hand if f'"{card}"' in "".join(onlooker.heard)] == []
    tap(phone, hand[0])
    expect(phone.get_by_role("region", name="What to do")).to_contain_text("now tap a player")
    review(phone, "go-fish-hand")
    review(screen, "go-fish-board", must_fit=True)
    screen.close()
    button(phone, "Widget: Ask Widget for every", exact=False).click()
    assert tap_to_the_end(phone, table)[0] == {"type": "ask", "card": hand[0], "seat": 2}
    review(phone, "go-fish-ending")


def test_a_card_is_seen_to_arrive(server, devices):
    table = server.table(2, ["Ann", "Bo"], "go-fish", start=True, hand=2)
    phone = devices.at_table(PHONE, table, 0, motion="no-preference")
    expect(phone.locator(LIT)).to_have_count(2)
    phone.evaluate(RECORD_MOTION)
    before = table.state(0)["view"]["hands"][0]
    mat = phone.get_by_role("region", name="Bo")
    height = mat.bounding_box()["height"]
    table.act(0, {"type": "ask", "card": before[0], "seat": 1}).raise_for_status()
    expect(phone.get_by_role("region", name="Just now")).to_contain_text("Ann asks Bo for every")
    assert mat.bounding_box()["height"] == height
    view = table.state(0)["view"]
    # It comes from Bo or from the pool. If it makes a set, the set slides to Ann instead.
    arrived = {*view["hands"][0], *(f"set {each['id']}" for each in view["sets"][0])} - {*before}
    assert arrived
    eventually(lambda: arrived <= {piece for piece, _ in phone.evaluate("moved")})


def test_a_large_hand_takes_two_rows_of_a_phone(server, devices):
    phone = devices.at_table(PHONE, server.table(2, ["Ann", "Bo"], "sampler", start=True, cards=14), 0)
    cards = phone.get_by_role("region", name="Your hand").get_by_role("button")
    expect(cards).to_have_count(14)
    boxes = [card.bounding_box() for card in cards.all()]
    assert len({box["y"] for box in boxes}) == 2
    assert min(round(box["width"]) for box in boxes) >= 44
    prompt = phone.get_by_role("region", name="What to do").bounding_box()
    assert max(box["y"] + box["height"] for box in boxes) <= prompt["y"]


def test_caravan_by_tapping_the_dice_and_the_track(server, devices):
    table = against_bots(server, "caravan", 2)
    laptop = devices.at_table(TABLET, table, 0, motion="no-preference")
    laptop.evaluate(RECORD_MOTION)
    tap(laptop, "dice", "camel 0.0")
    steps = max(table.state(0)["view"]["dice"])
    review(laptop, "caravan-board", must_fit=True)
    expect(laptop.locator(".box-lid")).to_have_count(1)
    tap(laptop, steps)
    expect(laptop.get_by_role("img", name=f"{steps}, ").first).to_have_accessible_name(
        re.compile("Ann's camel")
    )
    assert ["camel 0.0", steps + 1] in laptop.evaluate("moved")  # It stops on each space on its way.
    laptop.close()
    phone = devices.at_table(PHONE, table, 0)
    assert tap_to_the_end(phone, table)[1] == {"type": "walk", "camel": 0, "steps": steps}


def test_every_other_kind_of_tap(server, devices):
    table = server.table(2, ["Ann", "<b>Bo</b>"], "sampler", start=True)
    phone = devices.at_table(SIDEWAYS, table, 0)
    first, second, third = table.state(0)["view"]["hands"][0]
    expect(phone.get_by_text("Ann has the floor")).to_be_visible()

    # The second tap takes the first one back.
    tap(phone, *(f"card {card}" for card in (third, third, second, first)))
    expect(phone.get_by_role("region", name="Your hand").get_by_role("img")).to_have_count(1)
    assert table.state(0)["view"]["hands"][0] == [third]

    button(phone, "Enlarge the board").click()
    assert phone.locator('[data-tap="2-2"]').bounding_box()["width"] >= 44
    tap(phone, "2-2")
    button(phone, "Build: place 2-2, kind castle").click()
    expect(phone.get_by_role("img", name="2-2, Ann's castle")).to_be_attached()

    button(phone, "<b>Bo</b>: Accuse: <b>Bo</b>").click()
    expect(button(phone, "Seal it")).to_be_visible()
    assert table.state()["view"]["moves"] == 2
    button(phone, "Seal it").click()
    expect(phone.locator(".is-counter")).to_have_text("Moves3")

    button(phone, "List the moves").click()
    button(phone.get_by_role("dialog"), "Rest").click()
    expect(phone.get_by_text("<b>Bo</b> has the floor")).to_be_visible()
    expect(phone.locator(".tap")).to_have_count(0)


def test_a_picture_runs_no_script_and_reaches_no_file(server, devices):
    page = devices.open(PHONE, "about:blank")
    answered = []
    page.on("response", lambda response: answered.append(response.url))
    page.goto(f"{lan_url(server)}/client/games/sampler/art/trap.svg", wait_until="networkidle")
    assert page.title() != "ran"
    assert [url for url in answered if "healthz" in url] == []
    devices.faults.clear()  # The browser reports what the policy has stopped.
    for name in ("..%2Fsampler.py", "%2E%2E", "trap.svg%00", "missing.svg"):
        assert server.http.get(f"/client/games/sampler/art/{name}").status_code == 404


def test_the_same_parts_print(server, devices):
    page = devices.open(TABLET, "about:blank")
    for game, pieces in [
        ("brandubh", {"Board": 1, "Tokens": 13}),
        ("go-fish", {"Cards": 26, "Tokens": 28, "Score sheet": 1}),
        ("caravan", {"Board": 1, "Tokens": 8, "Score sheet": 1}),
    ]:
        page.goto(f"{lan_url(server)}/print?game={game}")
        page.wait_for_selector("html[data-proof]", state="attached")
        assert json.loads(page.locator("html").get_attribute("data-proof"))["too_long"] == []
        parts = page.locator("[data-part] > div").evaluate_all(
            "all => all.map(each => each.parentNode.dataset.part)"
        )
        assert Counter(parts) == pieces
        assert page.evaluate(
            "Promise.all([...document.images].map(each => each.decode())).then(all => all.length)"
        )
    expect(page.get_by_text("2 dice with 6 sides")).to_be_visible()
    expect(page.locator(".playing-board .piece")).to_have_count(0)


def test_a_deck_is_edited_in_the_workshop_then_played_and_printed(server, devices):
    page = devices.open(TABLET, f"{lan_url(server)}/workshop#key={server.owner_key}")
    button(page, "New variant of Go Fish").click()
    page.get_by_label("Name", exact=True).fill("Deep sea")
    button(page, "Create").click()
    button(page, "New card").click()
    expect(page.get_by_label("New card: Name")).to_be_focused()
    page.keyboard.type("<b>Kraken")
    page.get_by_label("<b>Kraken: Copies").fill("9")
    expect(page.get_by_label("<b>Kraken: Copies")).to_have_accessible_description(re.compile("2 to 8"))
    page.get_by_label("<b>Kraken: Copies").fill("6")
    button(page, "Options").click()
    page.get_by_label("Cards dealt").fill("2")
    page.get_by_role("link", name="Play and print").click()
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Print and play").click()
    expect(opened.value.locator(".card-face", has_text="<b>Kraken")).to_have_count(6)
    expect(opened.value.locator(".rules").first).to_contain_text("Deal two cards")
    opened.value.close()
    button(page, "Play alone").click()
    button(page, "Start").click()
    expect(page.get_by_role("img", name="<b>Kraken, 3, Set of 6").first).to_be_visible()
    expect(page.get_by_role("region", name="Your hand").get_by_role("img")).to_have_count(2)


def test_a_built_in_game_fetches_none_of_this(server, devices):
    fetched = {}
    for game, seats, drawn in (("pride", 2, ".hand-panel > *"), ("caravan", 2, ".felt")):
        phone = devices.at_table(PHONE, server.table(seats, ["Ann", "Bo"], game, start=True), 0)
        expect(phone.locator(drawn).first).to_be_attached()
        fetched[game] = " ".join(phone.evaluate("performance.getEntries().map(each => each.name)"))
    assert "/assets/tables-" in fetched["caravan"]
    assert "/assets/tables-" not in fetched["pride"]
