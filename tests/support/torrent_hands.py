"""Plays Torrent Pirates by tapping what a player would tap."""

from playwright.sync_api import expect

from tests.support.devices import button

TASKS = {
    "prefer": "Pick your loot",
    "draft": "Take a file",
    "offer": "Offer a seed",
    "cohost": "Co-host any files",
}


def task(page, phase):
    return page.locator(".hand").get_by_role("region", name=TASKS[phase])


def decide(page, phase, kinds=("audio",), before_sealing=lambda: None):
    expect(task(page, phase)).to_be_visible()
    choices = task(page, phase).locator("button:enabled")
    if phase == "draft":
        expect(button(page, "Pass")).to_be_enabled()
        before_sealing()
        take_all = button(page, "Take all", exact=False)
        (take_all if take_all.count() else choices.first if choices.count() else button(page, "Pass")).click()
        return
    if phase == "prefer":
        for kind in kinds:
            button(page, kind).click()
    else:
        if phase == "cohost":  # two can follow each other, and until then the last one is still drawn
            expect(button(page, "Seal", exact=False)).to_be_enabled()
        for choice in choices.all()[: 1 if phase == "offer" else 2]:
            choice.click()
    before_sealing()
    button(page, "Seal", exact=False).click()
