"""The printed pages, as Chromium lays them out."""

import csv
import json
import re
from collections import Counter
from pathlib import Path

import pytest
from playwright.sync_api import expect

from parley import new_match
from parley.cli.commands import run
from parley.engine.registry import find_game
from scripts import chromium
from tests.support.devices import LAPTOP, PHONE, button, game_card, lan_url

MM = 96 / 25.4
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}

# Boards are clipped to their panels on purpose. Nothing else may come within 4 mm of the paper's edge.
_OFF_THE_PAGE = """margin => [...document.querySelectorAll('.sheet')].flatMap(sheet => {
  const page = sheet.getBoundingClientRect();
  return [...sheet.querySelectorAll(':not(.panel *, svg *)')].filter(each => {
    const box = each.getBoundingClientRect();
    const gaps = [box.left - page.left, page.right - box.right, box.top - page.top, page.bottom - box.bottom];
    return box.width && Math.min(...gaps) < margin;
  }).map(each => `${sheet.ariaLabel}: ${each.outerHTML.slice(0, 80)}`);
})"""


@pytest.fixture
def printed(shell, devices):
    """Runs `parley print`, and opens the file with no network."""

    def open_copy(game, *flags):
        shell.output("print", game, "copy.html", *flags)
        page = devices.open(LAPTOP, Path("copy.html").resolve().as_uri())
        page.wait_for_selector("html[data-proof]")
        assert page.evaluate("performance.getEntriesByType('resource').length") == 0
        assert page.evaluate(_OFF_THE_PAGE, 4 * MM) == []
        return page

    return open_copy


def proof_of(page):
    return json.loads(page.locator("html").get_attribute("data-proof"))


def pieces(page, part):
    return page.locator(f'[data-part="{part}"] > div').all_text_contents()


def size_of(element):
    box = element.bounding_box()
    return box["width"] / MM, box["height"] / MM


def page_sizes(pdf):
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    return [(float(width) * 25.4 / 72, float(height) * 25.4 / 72) for width, height in boxes]


def has_each(faces, *wanted):
    """Whether the faces are exactly those wanted, each given as the texts that it must show."""
    found = [any(all(text in face for text in texts) for face in faces) for texts in wanted]
    return len(faces) == len(wanted) and all(found)


def edit_sheet(path, change):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    change(rows)
    with Path(path).open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)


def test_a_pdf_has_the_promised_pages_and_names_what_cannot_fit(shell, capsys, browser, monkeypatch):
    def edit(rows):
        rows[0] |= {"title": "Far Too Much"} | dict.fromkeys(
            ("text", "won", "lost"), "WWWWWWWWWWWWWWWWWWW@" * 10
        )

    monkeypatch.setenv("PARLEY_CHROMIUM", chromium.find())
    shell.output("content", "export", "pride", "mine")
    edit_sheet("mine/season-cards.csv", edit)
    assert (
        run(["print", "pride", "a.pdf", "--content", "mine", "--set", "edition=season", "--paper", "letter"])
        == 0
    )
    said = capsys.readouterr()
    assert said.err == "parley: too much text to fit, even in small type: Far Too Much\n"
    pages = int(re.search(r"(\d+) pages", said.out)[1])
    assert page_sizes(Path("a.pdf").read_bytes()) == [pytest.approx(PAPERS["letter"], abs=0.5)] * pages


def test_the_season_prints_every_card_suitor_and_space(printed):
    page = printed("pride", "--set", "edition=season", "--paper", "letter")
    layout = new_match("pride", 4, options={"edition": "season"}).layout
    cards = [
        (card.title, card.text, card.sure, card.dare, card.won, card.lost) for card in layout.cards.values()
    ]
    assert has_each(pieces(page, "Letter cards") + pieces(page, "Pirate cards"), *cards)
    assert has_each(pieces(page, "Suitors"), *((each.name, each.text) for each in layout.suitors.values()))
    stops = page.locator(".paper-county").first.locator(".stop b").all_text_contents()
    assert [name.lower() for name in stops] == [space.name.lower() for space in layout.spaces]
    assert proof_of(page)["too_long"] == []


def test_corporation_prints_its_changed_prices_on_every_tile(printed):
    page = printed("corporation", "--set", "grain.cost=225", "--paper", "letter")
    tiles = Counter(re.match(r"(\w+)(\$[\d,]+) ", tile).groups() for tile in pieces(page, "Land tiles"))
    industries = find_game("corporation").content.built_in.industries
    costs = {name: each.cost for name, each in industries.items()} | {"grain": 225}
    assert tiles == {(name.title(), f"${costs[name]:,}"): each.count for name, each in industries.items()}
    assert any(note.endswith("$25") for note in pieces(page, "Banknotes"))
    expect(page.locator(".title-page")).to_contain_text("Grain costs $225, not $")
    joins = Counter(page.locator(".join").all_text_contents())
    assert joins == {f"join {number}": 2 for number in (1, 2, 3, 4)}
    assert proof_of(page)["too_long"] == []


def test_corporations_ledgers_keep_the_points_that_decide_a_fine(printed):
    page = printed("corporation", "--set", "recommended", "--set", "rounds=24", "--set", "seats=2")
    ledgers = pieces(page, "Ledgers")
    assert [ledger.count("RoundIncomeBidPoints") for ledger in ledgers] == [1, 1, 1, 1]
    columns = page.locator(".rules table").evaluate_all(
        "tables => tables.map(({rows}) => [0, 1].map(row => rows[row].getBoundingClientRect().left))"
    )
    assert all(heading == first_row for heading, first_row in columns)


def test_rivendell_prints_every_piece_and_accusation(printed):
    name = "Moonbeam Silverwhisper"
    page = printed("rivendell", "--set", f"sue-1={name}", "--paper", "letter")
    layout = new_match("rivendell", 4, options={"names": {"sue-1": name}}).layout
    counters = pieces(page, "Pieces")[: len(layout.names)]
    assert has_each(counters, *((layout.names[piece], cell) for piece, cell in layout.start.items()))
    accusations = [(zone.accusation,) for zone in layout.zones.values()] + [(layout.council_accusation,)]
    assert has_each(pieces(page, "Charge cards"), *accusations * 2)
    assert proof_of(page)["too_long"] == []


def test_torrent_prints_its_deck_and_exact_shares(printed):
    page = printed("torrent", "--set", "recommended", "--paper", "letter")
    game = find_game("torrent")
    deck = game.content.stand_ins(new_match("torrent", 6).state)
    assert pieces(page, "File cards") == [f"size {file.size}{file.title}{file.influence}" for file in deck]
    assert all("One kind ×19" in slip for slip in pieces(page, "Preference slips"))  # noqa: RUF001
    seven = page.locator('[data-part="Sheet of charts"] tbody tr').nth(4).locator("td")
    assert seven.all_text_contents() == ["7", "3:30", "2:20", "1:45", "1:24", "1:10"]
    assert proof_of(page)["too_long"] == []


def test_an_edited_card_is_printed_as_text_and_shrinks_to_fit(shell, printed):
    markup = "</script><b>Mr Collins</b> & <!-- é"
    long = ("WOMBATS MUMBLE " * 20)[:199] + "."

    def edit(rows):
        rows[0] |= {"title": markup, "amount": "9"}
        rows[1] |= {"text": long}

    shell.output("content", "export", "pride", "mine")
    edit_sheet("mine/deck.csv", edit)
    page = printed("pride", "--content", "mine")
    cards = list(find_game("pride").content.built_in.cards.values())
    wanted = [(markup, "9"), (long,), *((card.title, card.text) for card in cards[2:])]
    assert has_each(pieces(page, "Cards"), *wanted)
    faces = page.locator('[data-part="Cards"] > div')
    assert size_of(faces.nth(1)) == pytest.approx((63, 88), abs=0.1)
    assert [bool(faces.nth(card).evaluate("card => card.style.fontSize")) for card in (1, 2)] == [True, False]
    expect(page.locator(".title-page")).to_contain_text(f"“{markup}” now says: You go back 9")
    assert proof_of(page)["too_long"] == []


def test_a_game_with_no_print_code_gets_all_its_rules_however_long(plugin, printed, tmp_path, monkeypatch):
    rulings = [f"Ruling {number} <b>stands</b>." for number in range(150)]
    rulebook = tmp_path / "rulebook.md"
    rulebook.write_text("# Bazaar\n\n" + "".join(f"1. {ruling}\n" for ruling in rulings), "utf-8")
    monkeypatch.setattr(find_game("bazaar"), "rulebook", rulebook, raising=False)
    page = printed("bazaar")
    expect(page.locator(".title-page")).to_contain_text("only its rules")
    assert page.locator(".rules li").all_text_contents() == rulings
    assert proof_of(page) == {"pages": 3, "too_long": []}
    assert page_sizes(page.pdf(prefer_css_page_size=True)) == [pytest.approx(PAPERS["a4"], abs=0.5)] * 3


def test_a_player_prints_the_table_from_its_rulebook(server, devices):
    table = server.table(6, ["Ann"], "frio", turns=37, largest_raid=6, pledges=True)
    page = devices.at_table(LAPTOP, table, 0)
    button(page, "Rules").click()
    page.goto(lan_url(server) + page.get_by_role("link", name="Print and play").get_attribute("href"))
    expect(page.locator(".title-page")).to_contain_text("Largest raid: 6")
    assert sum("Fleet" in card for card in pieces(page, "Raid cards")) == 6
    expect(page.get_by_role("columnheader", name="Defense pledged")).to_have_count(1)
    assert "37" not in page.locator("main").text_content()
    for paper, size in PAPERS.items():
        page.get_by_label("Paper").select_option(paper.capitalize())
        assert size_of(page.locator(".sheet").first) == pytest.approx(size, abs=0.6)
        assert page.evaluate(_OFF_THE_PAGE, 4 * MM) == []
    assert proof_of(page)["too_long"] == []


def test_a_phone_picks_a_recommended_set_and_gets_its_parts_on_the_same_paper(server, devices):
    page = devices.open(PHONE, f"{lan_url(server)}/print?game=torrent")
    page.get_by_label("Paper").select_option("A4")
    page.get_by_role("combobox", name="Rules").select_option("Recommended rules for 5 players")
    expect(page.locator(".title-page")).to_contain_text("This copy: Recommended rules for 5 players")
    expect(page.locator(".print-bar option:checked")).to_have_text(["A4", "Recommended rules for 5 players"])
    assert len(pieces(page, "Server logs")) == 5
    scale = page.evaluate("visualViewport.scale")
    for control in page.locator(".print-bar :is(button, select)").all():
        box = control.evaluate("control => control.getBoundingClientRect()")
        assert box["height"] * scale >= 44
        assert box["right"] * scale <= page.viewport_size["width"]


def test_an_editions_rulebook_prints_that_edition_and_the_copy_survives_a_reload_and_no_network(
    server, devices
):
    page = devices.open(LAPTOP, lan_url(server))
    button(game_card(page, "The Season"), "Rules").click()
    page.goto(lan_url(server) + page.get_by_role("link", name="Print and play").get_attribute("href"))
    chosen, rules = page.locator(".print-bar option:checked"), page.get_by_role("combobox", name="Rules")
    expect(chosen).to_have_text(["Letter", "The Season"])
    rules.select_option("Rules as written")
    expect(button(page, "Print 7 pages")).to_be_visible()
    page.get_by_label("Paper").select_option("A4")
    page.wait_for_url("**paper=a4")
    page.reload()
    expect(chosen).to_have_text(["A4", "Rules as written"])
    page.context.set_offline(True)
    rules.select_option("The Season")
    expect(page.get_by_role("alert")).to_be_visible()
    expect(chosen).to_have_text(["A4", "Rules as written"])
    expect(button(page, "Print 7 pages")).to_be_visible()
