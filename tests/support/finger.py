"""Real touches, as a player makes them. Playwright's own tap takes five times as many calls."""

import math
import time
from contextlib import suppress

from playwright.sync_api import Error

# The app takes a second tap this soon and this near for the rest of a double tap.
ECHO_SECONDS, ECHO_SECONDS_ONCE_WON, ECHO_PIXELS = 0.5, 1.05, 26
_TRIES = 100

# Nothing, unless there is just one such element and it stands still.
_AIM = """async ([target, ...others]) => {
    window.aiming?.abort();
    if (!target || others.length) return null;
    const rising = target.closest("[role=dialog]")?.getAnimations() ?? [];
    await Promise.allSettled(rising.map(animation => animation.finished));
    target.scrollIntoView({block: "nearest"});
    const centre = () => {
        const box = target.getBoundingClientRect();
        return [box.x + box.width / 2, box.y + box.height / 2];
    };
    const before = centre();
    await new Promise(requestAnimationFrame);
    const spot = centre();
    if (!target.checkVisibility() || `${spot}` !== `${before}`) return null;
    const won = [...document.querySelectorAll(".won")].some(part => part.checkVisibility());
    if (target.matches(":disabled") || !target.contains(document.elementFromPoint(...spot)))
        return {spot, won, reachable: false};

    // The screen may change before the touch arrives. One that misses then presses nothing.
    const {signal} = window.aiming = new AbortController();
    let hit;
    window.landing = new Promise(landed => {
        const judge = event => {
            hit ??= target.contains(event.target);
            if (!hit) event.preventDefault(), event.stopImmediatePropagation();
            if (hit || event.type === "click") aiming.abort(), landed(hit);
        };
        for (const type of ["mousedown", "click"])
            addEventListener(type, judge, {capture: true, signal});
    });
    return {spot, won, reachable: true};
}"""
# A touch that brings no click has met something disabled.
_MISSED = """async () => {
    const givingUp = new Promise(done => setTimeout(done, 5000, false));
    return await Promise.race([window.landing, givingUp]) === false;
}"""


class Finger:
    def __init__(self):
        self._spot, self._time, self._won = (0, 0), 0, False

    def tap(self, target, repeatable=False):
        """Returns once the page has had the tap. A key is `repeatable`: it has no echo."""
        for _ in range(_TRIES):
            aim = self._aim(target)
            if not aim["reachable"]:
                # Playwright scrolls and waits until it is, or says what is in the way.
                target.tap()
                break
            target.page.touchscreen.tap(*aim["spot"])
            if not _missed(target.page):
                break
        else:
            raise AssertionError(f"Every touch missed {target}")
        self._touched(aim["spot"], 0 if repeatable else time.monotonic())

    def double_tap(self, target, gap, meanwhile):
        """The second bears its own time, however late a busy machine or `meanwhile` lets it be."""
        x, y = self._aim(target)["spot"]
        session = target.page.context.new_cdp_session(target.page)

        def touch(moment):
            for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                event = {"type": kind, "touchPoints": points, "timestamp": moment}
                session.send("Input.dispatchTouchEvent", event)

        began = time.time()
        touch(began)
        time.sleep(gap)
        if meanwhile:
            meanwhile()
        touch(began + gap)
        self._touched((x, y), time.monotonic())

    def has_won(self):
        """The last tap ended a match, so its echo lasts longer, whatever is on screen by then."""
        self._won = True

    def _touched(self, spot, moment):
        self._spot, self._time, self._won = spot, moment, False

    def _aim(self, target):
        """Waits for the target, and until a tap there is not the second half of a double one."""
        for _ in range(_TRIES):
            aim = None
            # The page may be giving way to the next.
            with suppress(Error):
                aim = target.evaluate_all(_AIM)
            if not aim:
                target.wait_for()
            elif rest := self._rest_of_echo(aim):
                time.sleep(rest)
            else:
                return aim
        raise AssertionError(f"{target} never stands still")

    def _rest_of_echo(self, aim):
        if math.dist(aim["spot"], self._spot) >= ECHO_PIXELS:
            return 0
        echo = ECHO_SECONDS_ONCE_WON if self._won or aim["won"] else ECHO_SECONDS
        return max(self._time + echo - time.monotonic(), 0)


def _missed(page):
    # Only a tap that landed can have led to another page.
    with suppress(Error):
        return page.evaluate(_MISSED)
    return False
