"""Taps a page as a thumb does, in any engine, and twice if it is a careless one. Or uses only the keys."""

import random
import re

from tests.support.server import eventually

_FIND = """const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
    const words = each => (each.getAttribute('aria-label') ?? each.textContent).replace(/\\s+/g, ' ').trim();
    const control = [...root.querySelectorAll(selector)]
        .find(each => !each.disabled && new RegExp(pattern).test(words(each)));"""

# It waits while the control is covered or moving, as a person would.
# The second tap is timed inside the page,
# since a busy test machine could not keep it within 300 ms from outside. It lands on whatever is there.
_AIM = """async ({selector, pattern, gap}) => {
    const pause = () => new Promise(done => setTimeout(done, 40));
    FIND
    if (!control) return pause().then(() => null);
    control.scrollIntoView({block: 'nearest', inline: 'nearest'});
    const box = control.getBoundingClientRect();
    await pause();
    // A font that arrives may wrap the text anew. WebKit can call its fonts ready too soon, so each is asked.
    if ([...document.fonts].some(face => face.status === 'loading')) return null;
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
}""".replace("FIND", _FIND)

# A control that Tab skips is in a grid, where the arrow keys reach it. Enter waits until it can be seen.
_NEXT_KEY = """({selector, pattern}) => {
    FIND
    if (!control) return null;
    const focus = document.activeElement, box = control.getBoundingClientRect();
    if (focus === control) {
        const seen = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
        return control.contains(seen) ? 'Enter' : null;
    }
    const isAhead = focus.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING;
    const isInGrid = control.tabIndex < 0 && focus.parentNode === control.parentNode;
    if (!isInGrid) return isAhead ? 'Tab' : 'Shift+Tab';
    const isInRow = Math.abs(focus.getBoundingClientRect().top - box.top) < 2;
    return `Arrow${isInRow ? (isAhead ? 'Right' : 'Left') : isAhead ? 'Down' : 'Up'}`;
}""".replace("FIND", _FIND)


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


class Keys(Finger):
    """Reaches each control with Tab and the arrows, and presses Enter."""

    def tap(self, pattern="", selector="button", once=False):
        def try_once():
            for _ in range(100):
                if key := self.screen.evaluate(_NEXT_KEY, {"selector": selector, "pattern": pattern}):
                    self.screen.press(key)
                if key in (None, "Enter"):
                    return key
            raise AssertionError(f"The keyboard cannot reach {selector} /{pattern}/")

        self._waiting(f"{selector} /{pattern}/", try_once)
