"""A phone whose clock is far from the server's is told so before it starts a match."""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.table import arrives
from tests.support.clients import TWO, scores
from tests.support.steps import seat, start_match, tick

QUESTION = "Is this phone's clock right?"


def set_clock(phone, **error):
    moment = datetime.now(UTC) + timedelta(**error)
    phone.context.clock.set_system_time(moment)
    return moment


def listed(api):
    return api.call("GET", "/matches").json["matches"]


@pytest.mark.parametrize("days", [366, -366])
def test_a_first_match_waits_until_the_clock_is_put_right(new_phone, days):
    phone = new_phone(timezone_id="UTC")
    wrong = set_clock(phone, days=days)
    seat(phone.go("/"), TWO)
    phone.press("Start the match")
    phone.sees(QUESTION)
    expect(phone.find("#ask p").first).to_contain_text(str(wrong.year))
    phone.press("Do not start yet")
    expect(phone.find("[name=player-0]")).to_have_value("Ali")
    right = set_clock(phone)
    phone.press("Start the match")
    expect(phone.find(".dateline")).to_contain_text(str(right.year))


def test_a_rematch_and_a_round_ask_too_and_the_phone_may_be_right(api, new_phone):
    match = api.start(TWO, [scores(260, 0)])
    phone = new_phone()
    set_clock(phone, days=366)
    phone.join(api.key, match)
    phone.press("Rematch")
    phone.sees(QUESTION)
    phone.press("Do not start yet")
    tick(phone.open("/evening/seat"), TWO)
    phone.press("Show the tables")
    phone.press("Start the match")
    phone.sees(QUESTION)
    assert len(listed(api)) == 1
    phone.press("The phone is right, start")
    arrives(phone, lambda: len(listed(api)) == 2)


def test_an_hour_out_or_another_zone_is_not_asked_about(api, new_phone):
    phone = new_phone(timezone_id="Pacific/Auckland")
    set_clock(phone, hours=1)
    start_match(phone.join(api.key).open("/new"), TWO)


@pytest.mark.parametrize("slow", [timedelta(0), timedelta(minutes=3)], ids=["same second", "slow"])
def test_matches_stay_in_the_order_played_though_the_clock_shows_no_later(api, new_phone, slow):
    began = datetime(2020, 3, 6, 20, tzinfo=UTC)
    # A long id, since it would come last among matches of one moment.
    first = api.start(TWO, [scores(260, 0)], id="first" * 6, started=began.isoformat())
    phone = new_phone(timezone_id="UTC")
    phone.context.clock.set_fixed_time(began - slow)

    def play(button, losers_score):
        phone.press(button)
        phone.press("The phone is right, start")
        phone.enter_scores(260, losers_score)

    phone.join(api.key, first)
    play("Rematch", 1)
    seat(phone.open("/new"), TWO)
    play("Start the match", 2)
    phone.open("/evening/seat")
    play("Start the match", 3)
    arrives(phone, lambda: [match["finished"] for match in listed(api)] == [True] * 4)
    assert [match["totals"][TWO[1]] for match in listed(api)] == [3, 2, 1, 0]
