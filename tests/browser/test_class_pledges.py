from playwright.sync_api import expect

from tests.support.devices import LAPTOP, PHONE, TABLET, button, lan_url, review
from tests.support.server import RemoteClass


def test_a_debrief_shows_what_was_promised_beside_what_was_given(server, devices):
    lecture = RemoteClass(server)
    link = f"{lan_url(server)}/c/{lecture.code}"
    page = devices.open(LAPTOP, f"{link}/console#host={lecture.host_token}")
    page.get_by_role("combobox", name="Bots").select_option(label="Big talker")
    with lecture.console() as console:
        console.until(lambda snapshot: snapshot["console"]["plan"]["settings"]["bot"] == "big_talker")
        button(page, "Compare with and without pledges").click()
        expect(page.get_by_text("Condition B. As written")).to_be_visible()
        console.do("set_islands", count=4)
        phone = devices.open(PHONE, link)
        phone.get_by_label("name").fill("Ada")
        button(phone, "Join").click()
        button(phone, "Place me anywhere").click()
        expect(phone.locator(".placard")).to_have_text("Island 1 Anoka")
        console.do("set_played_by", places=[1], by="paper")
        console.do("open_turn", turn=1)
        console.do("close_turn", turn=1, without_slips=True)
        console.do("open_turn", turn=2)
        page.set_viewport_size({"width": TABLET[0], "height": TABLET[1]})
        page.goto(f"{link}/projector")

        expect(page.locator(".island-tile").first).to_contain_text("0 of 2 ready")
        expect(page.locator(".island-tile").last).to_contain_text("Bots only")
        button(phone, "Pledge").click()
        button(phone, "Pledge more defense").click()
        button(phone, "Tell the island").click()
        expect(page.get_by_role("region", name="Pledges").first).to_contain_text("9 for defense, 12 for")
        button(page, "Pledges").click()
        for typed, total in (("99", "18 for defense"), ("", "9 for defense"), ("3 1", "12 for defense")):
            page.get_by_role("textbox", name="Island 1, Bemidji").fill(typed)
            page.keyboard.press("Enter")
            expect(phone.get_by_role("region", name="Pledges")).to_contain_text(total)
        button(page, "Close").click()
        review(phone, "class-pledges-phone")
        review(page, "class-pledges-projector", must_fit=True)

        console.do("enter_slip", turn=2, place=1, defense=2, road=1)
        console.do("close_turn", turn=2)
        expect(phone.get_by_role("table")).to_contain_text("2 (12 pledged)")
        expect(page.locator(".island-tile").first).to_contain_text("Defense pledged: 12.")
        console.do("debrief")
    button(page, "With and without").click()
    expect(page.get_by_text("gave 1.5 a turn with pledges and 0 without")).to_be_visible()
    button(page, "Pledges").click()
    page.get_by_role("combobox", name="Islands in view").select_option(label="Island 1")
    bars = "Defense promised: 12. Defense given: 2. Road promised: 13. Road given: 1"
    expect(page.get_by_role("img", name=bars)).to_be_visible()
    review(page, "class-pledges-debrief", must_fit=True)
