from playwright.sync_api import expect

from tests.support.devices import LAPTOP, PHONE, button, lan_url, review

POLISH = (
    "Ekonomia, grupa 2\n"
    "Nazwisko;Imię;Album;Rola\n"
    "Żak;Łucja;0101;Student\n"
    "Wąs;Jan;0102;Student\n"
    "Król;Ewa;0103;Student\n"
    "Nowak;Piotr;0007;Profesor\n"
)


def test_she_chooses_how_a_list_is_read_and_then_pastes_another(own_server, devices, tmp_path):
    console = devices.open(LAPTOP, lan_url(own_server))
    button(console, "Start a class").click()
    button(console, "Upload a list").click()
    (tmp_path / "grupa.csv").write_text(POLISH, "cp1250")
    console.get_by_label("Choose a CSV").set_input_files(tmp_path / "grupa.csv")
    table = console.get_by_role("table", name="Students")
    expect(console.get_by_role("alert").last).to_have_text("Choose the column that holds the names.")
    expect(console.get_by_text("is not Unicode")).to_be_visible()
    expect(button(console, "Use the list")).to_be_disabled()

    console.get_by_label("Encoding").select_option(label="Central European (Windows-1250)")
    console.get_by_label("First or whole name").select_option(label="2. Imię")
    console.get_by_label("Name, part 2").select_option(label="1. Nazwisko")
    outcomes = ["A title", "Łucja Żak 0101", "Jan Wąs 0102", "Ewa Król 0103", "Staff"]
    expect(table.locator("td.outcome")).to_have_text(outcomes)
    review(console, "class-list")
    console.get_by_label("Use line 6").check()
    console.get_by_label("Use line 4").uncheck()
    console.get_by_label("Use line 5").uncheck()
    console.get_by_label("Student id").select_option(label="None")
    button(console, "Use 2 students").click()
    expect(console.get_by_text("0 of 2 present")).to_be_visible()

    console.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    button(console, "Replace the list").click()
    console.get_by_label("Or paste names").fill("Roy, René\nAda Okafor 17\n<i>Sari</i>\n")
    expect(table.locator("td.outcome")).to_have_text(["René Roy", "Ada Okafor 17", "<i>Sari</i>"])
    review(console, "class-list-pasted")
    button(console, "Use 3 students").click()
    expect(console.get_by_text("0 of 3 present")).to_be_visible()
