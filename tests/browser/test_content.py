import re

from playwright.sync_api import expect

from tests.content.folders import Folder, new_industry, small_valley, zipped
from tests.support.devices import PHONE, TABLET, button, review
from tests.support.scripted import rig

TITLE = "<b>A Most Unaccountably Long Title</b> é"
TALE = ("Mrs Bennett has much to say, and says it with no pause whatever for breath. " * 3)[:200]
FITS = "card => card.scrollHeight <= card.clientHeight + 1"


def choose(page, files):
    chosen = [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()]
    page.get_by_label(re.compile("Choose (more )?files")).set_input_files(chosen)


def table_with(server, devices, game, files):
    table = server.table(game=game, seats=2, names=["Ann", "Bo"])
    screen = devices.at_table(TABLET, table, host=True)
    button(screen, "Custom content").click()
    choose(screen, files)
    return table, screen


def use(screen):
    button(screen, "Use these files").click()
    expect(screen.get_by_text("The files are in use.")).to_be_visible()


def start(screen):
    use(screen)
    screen.keyboard.press("Escape")
    button(screen, "Start").click()


def test_a_host_mends_a_deck_uploads_it_and_the_longest_card_fits(own_server, devices):
    folder = Folder("pride").replace("options.csv", "first_seat,", "first_seat,0")
    folder["deck.csv"] = (
        f'id,kind,effect,victims,amount,title,text\n1,pride,bak,you,1,{TITLE},"{TALE}"'.encode()
    )
    table, screen = table_with(own_server, devices, "pride", folder)
    expect(screen.get_by_role("dialog")).to_contain_text(folder.faults[0])
    review(screen, "content-faults")
    choose(screen, folder.replace("deck.csv", "bak", "back"))
    use(screen)
    button(screen, "Go back to the built-in content").click()
    button(screen, "Yes, do it").click()
    expect(screen.get_by_text("with custom content")).to_have_count(0)
    choose(screen, folder)
    expect(screen.get_by_text("24 of the cards are taken out.")).to_be_visible()
    review(screen, "content-sound")
    use(screen)
    screen.keyboard.press("Escape")
    button(screen, "Options").click()
    screen.get_by_label("Exact finish").check()
    button(screen, "Save").click()
    expect(screen.get_by_text("House rules, with custom content")).to_be_visible()
    review(screen, "content-lobby", must_fit=True)
    button(screen, "Start").click()
    expect(screen.get_by_text("Waiting for Ann")).to_be_visible()
    rig(table, [(0, {"type": "roll"}, [2, 0])])
    for name, page in ("screen", screen), ("phone", devices.at_table(PHONE, table, 1)):
        expect(page.get_by_role("heading", name=TITLE)).to_be_visible()
        review(page, f"content-card-{name}")
        assert page.locator(".card-face").evaluate(FITS)


def test_the_lobbys_header_stays_on_one_line_on_a_hosts_phone(server, devices):
    phone = devices.at_table(PHONE, server.table(game="pride", names=["Ann"]), 0, host=True)
    upload, rules = (button(phone, name).bounding_box() for name in ("Custom content", "Rules"))
    assert upload["y"] == rules["y"]
    review(phone, "content-phone-lobby")


def test_a_new_industry_and_a_new_map_are_drawn(server, devices):
    _, screen = table_with(server, devices, "corporation", {"mine.zip": zipped(new_industry())})
    start(screen)
    expect(screen.locator(".land-grid image")).to_have_count(8)
    review(screen, "content-prices", must_fit=True)
    _, screen = table_with(server, devices, "rivendell", small_valley())
    start(screen)
    expect(screen.locator(".charge-space")).to_have_text(["R", "B"])
    review(screen, "content-map", must_fit=True)
