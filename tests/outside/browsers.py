"""Starting Chromium and Firefox, and touching their pages. `conftest.py` says how tests use them."""

import json
import os
import shlex
import shutil
import sys
from pathlib import Path

from websockets.sync.client import connect

DESKTOP, PHONE, PHONE_SIDEWAYS = (1200, 800), (390, 740), (740, 360)

CHROMIUM_FLAGS = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-quic"]
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "dom.push.connection.enabled": False,
    "dom.w3c_touch_events.enabled": 1,
    # Each test opens a page of its own, and processes kept ready for more would only slow it.
    "dom.ipc.processPrelaunch.enabled": False,
}


def find(setting, *names):
    path = os.environ.get(setting) or next(filter(None, map(shutil.which, names)), None)
    assert path, f"{names[0]} is not on PATH; install it, or name it in {setting}"
    return path


class Browsers:
    """Each browser is started when it is first needed."""

    def __init__(self, playwright, folder):
        self.playwright, self.folder = playwright, folder
        self.started = {}
        self.relays = {}

    def start_chromium(self):
        path = find("CHROMIUM", "chromium", "chromium-browser")
        return self.playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)

    def start_firefox(self, scheme):
        address, launcher = self.folder / f"{scheme}-relay", self.folder / f"{scheme}-firefox"
        relay = Path(__file__).with_name("firefox_relay.py")
        command = [sys.executable, relay, address, find("FIREFOX", "firefox", "firefox-esr")]
        launcher.write_text(f'#!/bin/sh\nexec {shlex.join(map(str, command))} "$@"\n')
        launcher.chmod(0o755)
        preference = {"layout.css.prefers-color-scheme.content-override": ["dark", "light"].index(scheme)}
        browser = self.playwright.firefox.launch(
            channel="moz-firefox",
            executable_path=launcher,
            firefox_user_prefs=FIREFOX_PREFERENCES | preference,
        )
        self.relays[browser] = address.read_text()
        return browser

    def new_context(self, name, size, dark):
        scheme = "dark" if dark else "light"
        options = {"viewport": {"width": size[0], "height": size[1]}}
        if name == "chromium":
            key, start = name, self.start_chromium
            options |= {"color_scheme": scheme, "has_touch": size != DESKTOP}
        else:
            # Firefox takes its colour scheme only as it starts.
            key, start = f"{name} {scheme}", lambda: self.start_firefox(scheme)
        if key not in self.started:
            self.started[key] = start()
        return self.started[key].new_context(**options)

    def fingers(self, page):
        relay = self.relays.get(page.context.browser)
        return FirefoxFingers(page, relay) if relay else ChromiumFingers(page)

    def close(self):
        for browser in self.started.values():
            browser.close()


def line(start, end, steps=4):
    return [tuple(a + (b - a) * step / steps for a, b in zip(start, end)) for step in range(steps + 1)]


class Fingers:
    """Touches as a screen makes them. A point is `(x, y)` in the window."""

    def __init__(self, page):
        self.page = page

    def tap(self, target):
        """Taps a point, or the middle of what a selector finds."""
        if isinstance(target, str):
            self.page.locator(target).scroll_into_view_if_needed()
            box = self.page.locator(target).bounding_box()
            target = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.trace([target])

    def drag(self, start, end):
        self.trace(line(start, end))

    def pinch(self, middle, before, after):
        """Two fingers, level with each other, go from one distance apart to another."""
        x, y = middle
        self.trace(*(line((x + side * before, y), (x + side * after, y)) for side in (-0.5, 0.5)))

    def trace(self, *paths):
        """A finger for each path of points. All go down, move in step, and are lifted."""
        assert len({len(path) for path in paths}) == 1, "the paths differ in length"
        self.send([[(round(x), round(y)) for x, y in path] for path in paths])
        # A browser may hold a touch back until its next frame.
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


class ChromiumFingers(Fingers):
    def send(self, paths):
        session = self.page.context.new_cdp_session(self.page)
        for step, points in enumerate([*zip(*paths), []]):
            kind = "touchStart" if step == 0 else "touchMove" if points else "touchEnd"
            touches = [{"id": finger, "x": x, "y": y} for finger, (x, y) in enumerate(points)]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        session.detach()


class FirefoxFingers(Fingers):
    def __init__(self, page, relay):
        super().__init__(page)
        self.relay = relay

    def send(self, paths):
        sources = []
        for finger, path in enumerate(paths):
            first, *rest = [{"type": "pointerMove", "x": x, "y": y} for x, y in path]
            actions = [first, {"type": "pointerDown", "button": 0}, *rest, {"type": "pointerUp", "button": 0}]
            source = {"type": "pointer", "id": f"finger {finger}", "parameters": {"pointerType": "touch"}}
            sources.append({**source, "actions": actions})
        self.page.bring_to_front()
        with connect(f"{self.relay}/fingers", proxy=None) as relay:
            relay.send(json.dumps(sources))
            answer = json.loads(relay.recv(timeout=30))
        assert answer["type"] == "success", answer
