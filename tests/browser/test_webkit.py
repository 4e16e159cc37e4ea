"""Safari's engine, on plain HTTP at a name that is no secure context."""

import os
import shutil
import subprocess
import time

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service

from tests.support.chromium import TABLE_HOST
from tests.support.finger import ECHO_SECONDS
from tests.support.skips import missing


@pytest.fixture
def display():
    command = [shutil.which("Xvfb") or missing("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        yield f":{screen.stdout.readline().strip()}"
        screen.terminate()


class Safari:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition):
        waiting = WebDriverWait(self.driver, 30, 0.1, [StaleElementReferenceException])
        return waiting.until(lambda _: condition())

    def all(self, selector):
        return self.driver.find_elements("css selector", selector)

    def tap(self, *selectors):
        for selector in selectors:
            self.until(lambda selector=selector: self.all(selector))[0].click()

    def shows(self, selector, *texts):
        self.until(lambda: [node.text for node in self.all(selector)] == [*texts])
        time.sleep(ECHO_SECONDS)

    def enter(self, solo, *scores):
        self.tap("#enter")
        self.shows("[data-solo='0']", "Ali")
        self.tap(f"[data-solo='{solo}']")
        for part, score in zip("ab", scores, strict=True):
            time.sleep(ECHO_SECONDS)
            self.tap(*(f"[data-part={part}] [{control}]" for control in score))
            self.tap(f"[data-part={part}] [data-field=table]", "[data-key='3']", "[data-key='0']")
        self.tap(".key-save")


@pytest.fixture
def safari(server, display, tmp_path):
    program = shutil.which("WebKitWebDriver") or missing("WebKitWebDriver (webkit2gtk-driver)")
    options = webdriver.WebKitGTKOptions()
    # WebKit cannot be told where a name leads, so the server is its proxy.
    options.proxy = Proxy({"proxyType": "manual", "httpProxy": f"127.0.0.1:{server.port}"})
    environment = os.environ | {
        "DISPLAY": display,
        "HOME": str(tmp_path),
        "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    }
    driver = webdriver.WebKitGTK(options, Service(program, env=environment))
    driver.set_window_rect(0, 0, 400, 800)
    yield Safari(driver)
    driver.quit()


def test_after_back_a_third_player_joins_and_the_match_is_played_to_the_end(server, safari):
    safari.driver.get(f"http://{TABLE_HOST}/language/en?next=/")
    safari.until(lambda: safari.all("body.loaded"))
    assert not safari.driver.execute_script("return isSecureContext")
    for seat, name in enumerate(("Ali", "Veli")):
        safari.all(f"[name=player-{seat}]")[0].send_keys(name)
    safari.tap(".dock .primary")
    safari.shows(".tile-names", "Ali", "Veli")
    safari.driver.back()
    safari.until(lambda: safari.all("[name=player-2]"))[0].send_keys("Ayşe")
    safari.tap(".dock .primary")
    safari.shows(".tile-names", "Ali", "Veli", "Ayşe")

    big = ["data-add=clean_trump"] * 2 + ["data-add=fiys_played"] * 2 + ["data-toggle=went_out"]
    safari.enter(2, big, ["data-add=dirty"])
    safari.shows(".tile-total", "20", "20", "135")
    server.kill()
    safari.enter(2, big, [])
    safari.shows(".victory", "Ayşe won!")
    safari.shows("#link-down", "No connection · kept on this phone")
    server.start()
    safari.shows("#link-down")
    safari.driver.get(f"http://{TABLE_HOST}/matches")
    safari.shows(".match-side b", "35", "35", "270")
