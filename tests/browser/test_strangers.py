"""A phone that is no member, on a laptop's Wi-Fi: starting a group, and links from a chat."""

import threading

import pytest
from playwright.sync_api import expect
from werkzeug.serving import make_server

from tests.browser.pockets import paste
from tests.browser.table import arrives, stored
from tests.support.chromium import TABLE_HOST
from tests.support.clients import Api, Visitor, scores
from tests.support.steps import seat


@pytest.fixture
def site(app):
    """On loopback, but the app is told that each request comes from another computer."""

    def from_elsewhere(environ, start_response):
        return app(environ | {"REMOTE_ADDR": "192.0.2.66"}, start_response)

    server = make_server("127.0.0.1", 0, from_elsewhere, threaded=True)
    serving = threading.Thread(target=server.serve_forever)
    serving.start()
    yield f"http://{TABLE_HOST}:{server.port}"
    server.shutdown()
    serving.join()


def test_names_stay_when_somebody_else_has_started_the_first_group(app, new_phone):
    phone = new_phone().go("/").loaded()
    seat(phone, ["Ali", "Sarp"])
    Api(app.test_client())
    phone.press("Start the match")
    phone.sees("Only a group's member")
    phone.press("Stay here")
    expect(phone.find("[name=player-1]")).to_have_value("Sarp")


def test_a_phone_that_is_shut_out_keeps_its_hands_when_it_may_start_no_group(app, new_phone):
    api = Api(app.test_client())
    phone = new_phone(api.key, api.start(hands=[scores(1, 2)])).loaded()
    arrives(phone, lambda: stored(phone)["matches"])
    Visitor(app, api.key).replace_link("full")
    phone.sees("The group's link was replaced.")
    phone.enter_scores(10, 20)
    phone.press("What now?")
    phone.press("Start a new group with them")
    phone.sees("Only a group's member")
    phone.page.reload()
    phone.shows_totals("11", "22")


def test_a_stranger_pastes_a_cut_link_and_then_the_whole_one(app, new_phone):
    api = Api(app.test_client())
    match = api.start(hands=[scores(1, 2)])
    phone = new_phone().go("/").loaded()
    phone.sees("New groups cannot be started here.")
    phone.press("I have a link")
    cut = f"Gel: {phone.site}/join/{api.key[:15]}…"
    paste(phone, cut)
    phone.sees("This link is cut short.")
    expect(phone.find("textarea")).to_have_value(cut)
    paste(phone, f"Gel ({phone.site}/join/{api.key}?match={match}).")
    phone.shows_totals("1", "2")
