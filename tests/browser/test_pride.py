import pytest
from playwright.sync_api import expect

from tests.games.pride.positions import stored_rolls
from tests.support.devices import PHONE, TABLET, TV, button, looking_away, review
from tests.support.scripted import rig
from tests.support.server import eventually

FITS_WITH = """(card, text) => {
    card.querySelector('.tale').firstChild.data = text;
    return card.scrollHeight <= card.clientHeight + 1;
}"""
NAMES = ["Ann", "Bo", "Cleo", "Dev"]


def tap_through(table, page_of):
    while not (state := table.state())["result"]:
        page = page_of(state["to_act"][0])
        label = {"roll": "Roll", "target": " would ", "shield": "Shield me"}[state["view"]["awaited"]]
        button(page, label, exact=label != " would ").first.click()
        eventually(lambda before=state: table.state() != before)
    return state["result"]["winners"][0]


@pytest.mark.long
def test_four_phones_play_to_the_wedding_with_a_shield_and_a_card_out_of_turn(own_server, devices):
    table = own_server.table(game="pride", seats=4, names=NAMES)
    screen = devices.at_table(TABLET, table, host=True)
    expect(screen.get_by_text("Who last read or watched Austen?")).to_be_visible()
    screen.get_by_role("combobox", name="Begins").select_option(label="Ann")
    review(screen, "pride-lobby", must_fit=True)
    button(screen, "Start").click()
    expect(screen.get_by_text("Waiting for Ann")).to_be_visible()
    review(screen, "pride-start", must_fit=True)
    rig(table, stored_rolls(4, (6, "honour-5"), (4, "honour-2"), (5, None), (2, "pirate-4")))
    ann, bo, _, dev = phones = [devices.at_table(PHONE, table, seat) for seat in range(4)]

    expect(screen.get_by_role("article")).to_contain_text("The Parrot Has Her Diary")
    review(screen, "pride-card", must_fit=True)
    with devices.at_table(TV, table) as tv:
        review(tv, "pride-tv", must_fit=True)
    expect(screen.get_by_role("article")).to_contain_text("Dev's card")
    review(dev, "pride-phone-target")
    expect(bo.get_by_role("article")).to_contain_text("Dev's card")  # She came after it was drawn.
    button(bo, "An Honest Letter", exact=False).click()  # too early, so it waits for its moment
    expect(bo.get_by_text("It plays as soon as it may.")).to_be_visible()
    review(bo, "pride-phone-honour")
    button(dev, "Ann would go back from 6 to 1").click()
    expect(ann.get_by_text("Without it, you would go back from 6 to 1.")).to_be_visible()
    expect(ann.get_by_role("article")).to_contain_text("A sister whom Dev chooses goes back 5.")
    review(ann, "pride-phone-shield")
    button(ann, "Shield me").click()
    eventually(lambda: table.state()["view"]["positions"] == [6, 7, 5, 2])
    assert (table.state()["to_act"], table.state()["view"]["hands"]) == ([0], [[]] * 4)
    review(ann, "pride-phone-roll")
    longest = max((card["text"] for card in table.state()["layout"]["cards"].values()), key=len)
    for page in (screen, bo):
        assert page.locator(".card-face").evaluate(FITS_WITH, longest)

    with looking_away(screen, *phones):
        table.play_until(lambda state: max(state["view"]["positions"]) >= 25)
    bride = NAMES[tap_through(table, phones.__getitem__)]
    for page in (screen, ann):
        expect(page.get_by_role("heading", name=f"{bride} is married!")).to_be_visible()
    review(screen, "pride-wedding", must_fit=True)
    review(ann, "pride-phone-wedding")


def test_on_one_tablet_a_winning_card_is_obvious_and_gems_walk(own_server, devices):
    table = own_server.table(game="pride", seats=2, names=NAMES[:2], start=True, first_seat=0)
    anns = [(6, "honour-4"), *((pips, None) for pips in (5, 6, 6, 6, 4, 2))]
    bos = [(pips, None) for pips in (1, 2, 2, 2, 2, 2)]
    rig(table, stored_rolls(2, anns[0], *(each for pair in zip(bos, anns[1:], strict=True) for each in pair)))
    tablet, phone = devices.at_table(TABLET, table, 0, 1), devices.at_table(PHONE, table, 0)
    screen = devices.at_table(TABLET, table, motion="no-preference")
    expect(tablet.get_by_role("listitem", name="Ann")).to_contain_text("can win now")
    review(tablet, "pride-tablet", must_fit=True)
    review(phone, "pride-phone-winning")
    screen.evaluate(
        """() => { window.walked = []; const note = () => {
            const space = document.querySelector('.gem')?.dataset.space;
            if (space && space !== walked.at(-1)) walked.push(space); };
        note(); new MutationObserver(note).observe(document.body, {subtree: true, attributes: true}); }"""
    )
    button(tablet, "Ann's hand").click()
    button(tablet, "Play this to win", exact=False).click()
    expect(screen.get_by_role("heading", name="Ann is married!")).to_be_visible()
    assert screen.evaluate("walked") == ["35", "36", "37", "38", "39"]
