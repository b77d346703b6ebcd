"""What differs from device to device: staying awake, being called, and being too old."""

from playwright.sync_api import expect

from tests.support.devices import PHONE, TABLET, lan_url
from tests.support.server import eventually

# As in Safari, which refuses both ways of staying awake until the page is tapped.
ONLY_AFTER_A_TAP = """{
    let tapped = false;
    addEventListener('click', () => { tapped = true; }, true);
    const guard = (owner, name, allowed) => {
        owner[name] = function (...given) {
            return tapped ? allowed.apply(this, given) : Promise.reject(new Error('Not allowed'));
        };
    };
    guard(HTMLMediaElement.prototype, 'play', HTMLMediaElement.prototype.play);
    if (window.WakeLock) guard(WakeLock.prototype, 'request', async () => {
        window.locked = true;
        return Object.assign(new EventTarget(), {release() {}});
    });
}"""
IS_PLAYING_SOUND = """() => [...document.querySelectorAll('video')]
    .some(video => !video.paused && !video.muted && !video.loop && video.webkitAudioDecodedByteCount > 0)"""


def reload_with(page, script):
    page.add_init_script(script)
    page.reload()


def test_a_board_asks_for_a_tap_and_then_stays_awake_with_a_wake_lock_or_without(server, devices):
    table, devices.plays_video = server.table(), True
    for origin, is_awake in ((lan_url(server), IS_PLAYING_SOUND), (server.url, "window.locked")):
        board = devices.at_table(PHONE, table, origin=origin)
        reload_with(board, ONLY_AFTER_A_TAP)
        asking = board.get_by_text("Tap anywhere to keep this screen awake")
        expect(asking).to_be_visible()
        assert not board.evaluate(is_awake)
        board.get_by_role("heading").first.tap()
        expect(asking).to_have_count(0)
        eventually(lambda: board.evaluate(is_awake))  # noqa: B023


def test_a_phone_that_cannot_vibrate_lights_up_and_its_title_calls_too(server, devices):
    table = server.table(game="pride", seats=2, names=["Ann", "Bo"], start=True, first_seat=0)
    phone = devices.at_table(PHONE, table, 1)
    reload_with(
        phone,
        """delete Navigator.prototype.vibrate;
        new MutationObserver(() => { window.glowed ||= !!document.querySelector('.turn-glow'); })
            .observe(document, {subtree: true, childList: true});""",
    )
    expect(phone).to_have_title(f"{table.code} · Pride, Prejudice & Pirates")
    phone.get_by_role("heading").first.tap()
    assert not phone.evaluate("window.glowed")
    table.play_until(lambda state: state["to_act"] == [1])
    expect(phone).to_have_title("Your turn · Pride, Prejudice & Pirates")
    eventually(lambda: phone.evaluate("window.glowed"))
    assert phone.locator("video").count() == 0  # It would stop the owner's music.


def test_a_browser_that_is_too_old_gets_a_sentence(server, devices):
    page = devices.open(TABLET, server.url)
    sentence = page.get_by_text("This browser is too old")
    expect(page.get_by_role("article").first).to_be_visible()
    expect(sentence).to_be_hidden()

    def without_container_queries(route):
        route.fulfill(content_type="text/css", body=route.fetch().text().replace("container-type", "unknown"))

    page.route("**/*.css", without_container_queries)
    page.reload()
    expect(sentence).to_contain_text("Safari or iOS 16")
    expect(sentence).to_be_visible()
    expect(page.locator("#app")).to_be_hidden()
