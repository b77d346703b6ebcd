from playwright.sync_api import expect

from tests.support.devices import PHONE, TABLET, TV, button, review


def test_frio_plays_as_an_ordinary_table_until_the_host_ends_it(server, devices):
    table = server.table(game="frio", seats=6, names=["Ann", "Wilhelmina Featherstonehaugh"], largest_raid=4)
    screen, phone = devices.at_table(TABLET, table, host=True), devices.at_table(PHONE, table, 0)
    tv = devices.at_table(TV, table)
    review(screen, "frio-lobby", must_fit=True)
    button(screen, "Start", exact=False).click()
    for turn in (1, 2):
        expect(phone.locator(".parchment > header")).to_contain_text(f"Turn {turn}")
        for purpose in ("defense", "road", "road"):
            button(phone, f"More {purpose}").click()
        review(phone, f"frio-phone-{turn}")
        button(phone, "Seal: spend 3").click()
        table.act(1, {"type": "spend", "defense": 0, "road": 2}).raise_for_status()
        expect(screen.get_by_role("list", name=f"Turn {turn}")).to_contain_text("The road")
    review(screen, "frio-table", must_fit=True)
    review(tv, "frio-tv", must_fit=True)
    button(screen, "Table menu").click()
    button(screen, "Score it now").click()
    button(screen, "Yes, do it").click()
    button(screen, "Close").click()
    expect(phone.get_by_text("You began with 10, spent 2 on defense and 4 on the road")).to_be_visible()
    expect(button(phone, "Record")).to_have_count(0)
    expect(button(screen, "Record")).to_be_visible()
    review(screen, "frio-scores", must_fit=True)
    review(phone, "frio-phone-scores")
    phone.get_by_role("link", name="Step through").click()
    button(phone, "To the end").click()
    expect(phone.locator(".standings li")).to_have_count(6)


def test_on_a_passed_phone_the_curtain_also_falls_after_the_last_seal_of_a_turn(server, devices):
    table = server.table(game="frio", seats=6, names=["Ann", "Bo"], start=True)
    phone = devices.at_table(PHONE, table, 0, 1)
    for name in ("Ann", "Bo"):
        button(phone, f"I am {name}: show my hand").click()
        button(phone, "Seal: spend nothing").click()
    expect(phone.get_by_role("heading", name="Pass the device to Ann")).to_be_visible()


def test_bots_and_a_person_pledge_and_the_total_shows_that_someone_lied(server, devices):
    table = server.table(game="frio", seats=6, names=["Ann"], pledges=True)
    with table.socket(table.host_token) as host:
        host.do("set_pace", pace="instant")
        for seat in range(1, 6):
            host.do("set_bot", seat=seat, bot="big_talker")
        host.do("start")
    ann, screen = devices.at_table(PHONE, table, 0), devices.at_table(TABLET, table)
    expect(button(ann, "Seal: spend nothing")).to_be_visible()
    expect(button(ann, "Pledge")).to_have_count(0)
    button(ann, "Seal: spend nothing").click()
    expect(ann.get_by_role("region", name="Pledges")).to_contain_text("10 for defense")
    button(ann, "More defense").click()
    button(ann, "Pledge").click()
    button(ann, "Pledge more defense").click()
    review(ann, "frio-phone-pledge")
    button(ann, "Tell the island").click()
    expect(screen.get_by_role("region", name="Pledges")).to_contain_text("12 for defense")
    review(ann, "frio-phone-pledged")
    button(ann, "Seal: spend 1").click()
    expect(screen.get_by_role("cell", name="1 (12 pledged)")).to_be_visible()
    review(screen, "frio-pledges", must_fit=True)
