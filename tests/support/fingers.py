"""Taps a page as a thumb does, in any engine: by place, and twice if it is a careless one."""

import random
import re

from tests.support.server import eventually

# It waits while the control is covered or moving, as a person would.
# The second tap is timed inside the page,
# since a busy test machine could not keep it within 300 ms from outside. It lands on whatever is there.
_AIM = """async ({selector, pattern, gap}) => {
    const pause = () => new Promise(done => setTimeout(done, 40));
    await document.fonts.ready;
    const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
    const words = each => (each.getAttribute('aria-label') ?? each.textContent).replace(/\\s+/g, ' ').trim();
    const control = [...root.querySelectorAll(selector)]
        .find(each => !each.disabled && new RegExp(pattern).test(words(each)));
    if (!control) return pause().then(() => null);
    control.scrollIntoView({block: 'nearest', inline: 'nearest'});
    const box = control.getBoundingClientRect();
    await pause();
    if (JSON.stringify(control.getBoundingClientRect()) !== JSON.stringify(box)) return null;
    const [x, y] = [Math.round(box.left + box.width / 2), Math.round(box.top + box.height / 2)];
    if (!control.contains(document.elementFromPoint(x, y))) return pause().then(() => null);
    let finish;
    window.tapped = new Promise(done => { finish = () => done(window.landed); });
    addEventListener('click', ({target}) => {
        window.landed = control.contains(target) ? 'on it' : target.outerHTML.slice(0, 100);
        if (!gap || window.landed !== 'on it') return finish();
        setTimeout(() => {
            const at = {clientX: x + 3, clientY: y - 3, bubbles: true, cancelable: true, detail: 1};
            const under = document.elementFromPoint(at.clientX, at.clientY);
            under.dispatchEvent(new PointerEvent('pointerdown', at));
            if (!under.closest(':disabled')) under.dispatchEvent(new MouseEvent('click', at));
            finish();
        }, gap);
    }, {capture: true, once: true});
    return [x, y];
}"""


class Finger:
    def __init__(self, screen, doubles=False):
        self.screen, self._doubles, self._gaps = screen, doubles, random.Random(0)

    def tap(self, pattern="", selector="button", once=False):
        """Taps the first control whose words match. Returns once any second tap has landed too."""
        gap = self._gaps.randint(120, 300) if self._doubles and not once else 0
        target = {"selector": selector, "pattern": pattern, "gap": gap}

        def try_once():
            if not (place := self.screen.evaluate(_AIM, target)):
                return None
            self.screen.tap(*place)
            landed = self.screen.evaluate("() => window.tapped")
            return "tap-shield" not in landed and landed

        landed = self._waiting(f"{selector} /{pattern}/", try_once)
        assert landed == "on it", f"A tap meant for /{pattern}/ landed on {landed}"

    def press(self, words):
        self.tap(f"^{re.escape(words)}")

    def step_up(self, words, times):
        """Every tap on a plus button counts, so a double tap is two of them."""
        for _ in range(times // 2 if self._doubles else 0):
            self.press(words)
        for _ in range(times % 2 if self._doubles else times):
            self.tap(f"^{words}", once=True)

    def text(self, selector="body"):
        return self.screen.evaluate("each => document.querySelector(each)?.textContent ?? null", selector)

    def wait_for(self, words, selector="body"):
        self._waiting(words or selector, lambda: (text := self.text(selector)) is not None and words in text)

    def _waiting(self, what, probe):
        try:
            return eventually(probe)
        except AssertionError:
            raise AssertionError(f"There is no {what} on a page that says: {self.text()[-1500:]}") from None
