"""A class of phone teams and paper teams, whose accounts are kept a second time here, without Parley."""

import csv
import re

from playwright.sync_api import expect

from tests.browser.test_class import enter, opened_by
from tests.support.devices import LAPTOP, PHONE, TABLET, button, lan_url, review
from tests.support.server import Socket

REGIONS = ANOKA, BEMIDJI, COKATO, DILWORTH, EYOTA, FARIBAULT = (
    "Anoka", "Bemidji", "Cokato", "Dilworth", "Eyota", "Faribault",
)  # fmt: skip
TRADE = dict(zip(REGIONS, (2, 1, 1, 1, 2, 1), strict=True))
BEHIND = {ANOKA: COKATO, BEMIDJI: COKATO, EYOTA: DILWORTH, FARIBAULT: DILWORTH}

LIST = (
    "Kulcs;Vezetéknév;Utónév\n"
    "0101;Kovács;Anna\n0102;Szűcs;Bence\n0103;Tóth;Csilla\n0104;Nagy;Dénes\n0105;Varga;Emőke\n0106;Kiss;Ferenc\n"
)

# Every coast is left too poor for a raid of four, so the plunder reaches inland whatever the dice say.
SPENDING = [
    {ANOKA: (0, 4), BEMIDJI: (0, 4), COKATO: (0, 0), DILWORTH: (1, 0), EYOTA: (1, 3), FARIBAULT: (0, 3)},
    {ANOKA: (0, 0), BEMIDJI: (0, 0), COKATO: (0, 1), DILWORTH: (1, 0), EYOTA: (0, 0), FARIBAULT: (0, 0)},
]


def kept_by_hand(targets):
    """Returns each region's ledger. It starts with 4 points, the road always stands, and four ships come."""
    points, ledgers = dict.fromkeys(REGIONS, 4), {region: [] for region in REGIONS}
    for turn, (spending, target) in enumerate(zip(SPENDING, targets, strict=True), 1):
        left = {region: points[region] - sum(spending[region]) + TRADE[region] for region in REGIONS}
        lost = {target: min(4, left[target])}
        lost[BEHIND[target]] = min(4 - lost[target], left[BEHIND[target]])
        for region in REGIONS:
            plunder, before = lost.get(region, 0), points[region]
            points[region] = left[region] - plunder
            ledgers[region].append([turn, before, *spending[region], TRADE[region], plunder, points[region]])
    return ledgers


def box(page, region):
    return page.get_by_role("textbox", name=f"Island 1, {region}")


def type_slips(page, spending, *regions):
    for region in regions:
        box(page, region).fill("{} {}".format(*spending[region]))
        page.keyboard.press("Enter")


def raided(projector):
    words = projector.locator(".island-tile p .bad")
    expect(words).to_contain_text("4 ships at")
    return re.search(r"4 ships at (\w+)", words.inner_text())[1]


def exported(console, name, folder):
    with console.expect_download() as download:
        button(console, f"{name} as csv").click()
    download.value.save_as(folder / name)
    return list(csv.DictReader((folder / name).read_text("utf-8-sig").splitlines()))


def shorten_the_clock(server, console):
    """The console offers nothing under half a minute."""
    code = console.url.split("/")[-2]
    key = console.evaluate("code => localStorage.getItem(`parley.${code}.host`)", code)
    with Socket(f"ws://127.0.0.1:{server.port}/client/classes/{code}/socket", [key], console=True) as socket:
        socket.do("configure", settings=socket.snapshot["console"]["plan"]["settings"] | {"turn_seconds": 3})


def prepare(console, folder):
    button(console, "Start a class").click()
    button(console, "Name the class").click()
    console.get_by_role("textbox", name="Name").fill("Section 1")
    console.keyboard.press("Enter")
    button(console, "Upload a list").click()
    (folder / "list.csv").write_text(LIST, "utf-8")
    console.get_by_label("Choose a CSV").set_input_files(folder / "list.csv")
    console.get_by_label("First or whole name").select_option(label="3. Utónév")
    console.get_by_label("Name, part 2").select_option(label="2. Vezetéknév")
    console.get_by_label("Student id").select_option(label="1. Kulcs")
    button(console, "Use 6 students").click()
    button(console, "Change condition A").click()
    for label, value in (("Turns", "2"), ("Starting points", "4"), ("Smallest raid", "4")):
        console.get_by_label(label, exact=True).fill(value)
    button(console, "Save").click()
    expect(console.get_by_text("Turns: 2; Pledges: on; Starting points: 4; Smallest raid: 4")).to_be_visible()


def test_phones_and_paper_end_with_true_ledgers_and_attendance(server, devices, tmp_path):
    console = devices.open(LAPTOP, lan_url(server))
    prepare(console, tmp_path)
    link = console.url.removesuffix("/console")
    projector = devices.open(TABLET, f"{link}/projector")  # The hall's own computer has no key.
    anna = enter(devices, link, "101")
    button(anna, "Start a team", exact=False).click()
    bence = devices.open(PHONE, link)
    bence.get_by_label("I am a guest").check()
    bence.get_by_label("Your name").fill("Benny")
    button(bence, "Join").click()
    expect(button(bence, "Place me anywhere")).to_be_visible()
    button(console, "Even out the teams").click()
    expect(console.get_by_role("table", name="Moves").locator("td")).to_have_text(
        ["Benny", "No region", "Island 1, Bemidji"]
    )
    review(console, "hall-even-out")
    button(console, "Even them out").click()
    button(console, "Paper or phones").click()
    button(console, "Regions without students on paper (4)").click()

    button(console, "Attendance").click()
    console.get_by_role("checkbox", name="Csilla Tóth").check()
    console.get_by_label("Someone without a phone").fill("0104")
    console.keyboard.press("Enter")
    button(console, "Link Benny").click()
    console.get_by_label("On the list as").select_option(label="Bence Szűcs, 0102")
    button(console, "Link").click()
    expect(console.get_by_role("dialog").get_by_text("4 of 6 present.")).to_be_visible()
    review(console, "hall-attendance")
    button(console, "Close").click()

    button(console, "Open turn 1").dblclick(delay=100)
    expect(projector.get_by_text("Turn 1: 0 of 6 ready")).to_be_visible()
    expect(console.get_by_role("dialog")).to_have_count(0)
    button(console, "Show secrets").click()
    for phone in (anna, bence):
        for _ in range(4):
            button(phone, "More road").click()
        expect(phone.get_by_text("Last changed by")).to_be_visible()
    expect(console.locator(".secrets").first).to_have_text("4 points. Draft: defense 0, road 4.")
    for phone in (anna, bence):
        button(phone, "We are ready").click()
    expect(projector.get_by_text("Turn 1: 2 of 6 ready")).to_be_visible()
    button(console, "Slips").click()
    type_slips(console, SPENDING[0] | {EYOTA: (3, 1)}, COKATO, DILWORTH, EYOTA)  # Her hand slips.
    box(console, FARIBAULT).fill("9 9")
    console.keyboard.press("Enter")
    expect(console.get_by_text("That is more than Faribault on island 1 has.")).to_be_visible()
    review(console, "hall-slips")
    type_slips(console, SPENDING[0], FARIBAULT)
    button(console, "Show the other regions too").click()
    type_slips(console, SPENDING[1], ANOKA)
    expect(anna.get_by_text("Your slip is in")).to_be_visible()
    button(console, "Withdraw the slip of Island 1, Anoka").click()
    expect(button(anna, "Reopen the draft")).to_be_visible()
    button(console, "Close").click()
    button(console, "Reveal now").click()
    expect(projector.get_by_text("against defense 4: beaten off")).to_be_visible()
    ships = projector.locator(".island-tile p .good").inner_text()

    console.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    button(console, "Correct a slip").click()
    expect(box(console, EYOTA)).to_have_value("3 1")
    type_slips(console, SPENDING[0], EYOTA)
    review(console, "hall-correction")
    button(console, "Correct 1 slip").click()
    targets = [raided(projector)]
    assert targets[0] in ships
    for page in (projector, anna):
        expect(page.get_by_text("Turn 1 has been corrected on island 1.")).to_be_visible()
    review(projector, "hall-projector", must_fit=True)
    button(anna, "OK").click()
    anna.reload()
    expect(anna.get_by_text("Time to talk")).to_be_visible()
    expect(anna.locator(".announcement")).to_have_count(0)
    button(console, "Ledgers").click()
    button(console, f"Island 1, {BEHIND[targets[0]]}").click()
    expect(console.get_by_text(f"Turn 1: the pirates came inland from {targets[0]}")).to_be_visible()
    review(console, "hall-ledger")
    button(console, "Close").click()

    # The clock runs out while she types, and the turn waits for her.
    console.set_viewport_size({"width": LAPTOP[0], "height": LAPTOP[1]})
    shorten_the_clock(server, console)
    button(console, "Open turn 2").click()
    button(console, "Slips").click()
    box(console, COKATO).fill("0")
    expect(projector.get_by_text("Turn 2: waiting for 4 slips")).to_be_visible()
    expect(anna.get_by_text("Time is up. Defense 0 and road 0 will count.")).to_be_visible()
    console.keyboard.type(" 1\n")
    type_slips(console, SPENDING[1], DILWORTH, EYOTA, FARIBAULT)
    button(console, "Correct turn 1").click()
    box(console, EYOTA).fill("0 0")
    button(console, "Close").click()
    button(console, "Reveal early").click()
    expect(console.get_by_text("a correction for turn 1 and not made it")).to_be_visible()
    button(console, "No, go back").click()
    button(console, "Slips").click()
    button(console, "Correct turn 1").click()
    button(console, "Discard").click()
    button(console, "Close").click()
    button(console, "Reveal now").click()
    targets.append(raided(projector))
    button(console, "Start the debrief").click()
    button(console, "Raids").click()
    expect(projector.get_by_role("heading", name="What did the pirates take?")).to_be_visible()

    truth = kept_by_hand(targets)
    button(console, "Ledgers").click()
    sheets = opened_by(console, "Print ledgers", LAPTOP)
    sheets.get_by_role("combobox", name="Regions").select_option(label="All")
    for region, lines in truth.items():
        cells = sheets.get_by_role("region", name=f"Ledger of Island 1, {region}").locator("td")
        expect(cells).to_have_text([str(figure) for line in lines for figure in line])
    review(sheets, "hall-ledgers")
    button(console, "Close").click()
    rows = exported(console, "decisions", tmp_path)
    columns = "turn", "points_before", "defense", "road", "traded", "plundered", "points_after"
    assert [[int(row[name]) for name in columns] for row in rows] == [
        truth[region][turn] for turn in (0, 1) for region in REGIONS
    ]
    assert [(row["turn"], row["region"]) for row in rows if row["corrected"] == "TRUE"] == [("1", EYOTA)]

    button(console, "Close this class").click()
    button(console, "Yes, do it").click()
    expect(anna.get_by_role("heading", name="This class is closed")).to_be_visible()
    rows = exported(console, "participation", tmp_path)
    assert [(row["name"], row["id"], row["present"], bool(row["joined_at"])) for row in rows] == [
        ("Anna Kovács", "0101", "TRUE", True),
        ("Bence Szűcs", "0102", "TRUE", True),
        ("Csilla Tóth", "0103", "TRUE", False),
        ("Dénes Nagy", "0104", "TRUE", False),
        ("Emőke Varga", "0105", "FALSE", False),
        ("Ferenc Kiss", "0106", "FALSE", False),
    ]

    button(console, "Start the next section").click()
    console.get_by_label("Its name").fill("Section 2")
    button(console, "Start").click()
    expect(console.get_by_role("heading", name="0 students in")).to_be_visible()
    expect(console.get_by_text("Turns: 2; Pledges: on; Starting points: 4; Smallest raid: 4")).to_be_visible()
    expect(console.get_by_label("Who plays Island 1, Eyota").locator(":checked")).to_have_text("Paper")
