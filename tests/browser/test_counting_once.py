"""A match counts once, and two matches count twice."""

import json
import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.pockets import take
from tests.browser.table import arrives, offline, violations
from tests.support.clients import TWO, scores
from tests.support.steps import seat

SLOT = timedelta(minutes=45)
EVENING = "2020-05-05T20:00:00+03:00"
HANDS = [scores(130, 40), scores(140, 50)]
RESULT = {"Ali": 270, "Ayşe": 90}


def listed(api):
    return api.call("GET", "/matches").json["matches"]


def totals(api):
    return sorted(tuple(one["totals"].values()) for one in listed(api))


def next_slots_start():
    now = datetime.now(UTC)
    return now + SLOT - (now - datetime.fromtimestamp(0, UTC)) % SLOT


def rematch_at(phone, moment):
    phone.context.clock.set_system_time(moment)
    phone.press("Rematch")
    phone.shows_totals("0", "0")


def test_rematches_on_either_side_of_a_slots_end_are_one_and_a_draft_follows(api, new_phone):
    won, boundary = api.start(hands=[scores(260, 0)]), next_slots_start()
    early, late = (new_phone(api.key, won).loaded() for _ in range(2))
    with offline(late):
        rematch_at(early, boundary - timedelta(minutes=2))
        rematch_at(late, boundary + timedelta(minutes=1))
        late.enter_scores(7, 8)
        late.open_entry()
        late.fill_hand({"score": 10}, {"score": 20})
        retake = late.page.url
    early.shows_totals("7", "8")
    expect(late.page).not_to_have_url(retake)
    late.save()
    early.shows_totals("17", "28")
    assert totals(api) == [(17, 28), (260, 0)]
    for phone in (early, late):
        expect(
            phone.page.get_by_text(re.compile("Changed on another|Another phone changed"))
        ).to_have_count(0)


def test_rematches_ninety_minutes_apart_are_two(api, new_phone):
    won, now = api.start(hands=[scores(260, 0)]), datetime.now(UTC)
    early, late = (new_phone(api.key, won).loaded() for _ in range(2))
    with offline(late):
        rematch_at(early, now)
        early.enter_scores(1, 2)
        rematch_at(late, now + timedelta(minutes=90))
        late.enter_scores(3, 4)
    arrives(late, lambda: totals(api) == [(1, 2), (3, 4), (260, 0)])


def test_two_phones_part_a_joined_match_alike(api, new_phone):
    shared = api.start()
    phones = [new_phone(api.key, shared).loaded() for _ in range(2)]
    with offline(phones[1]):
        for played in HANDS:
            api.add(shared, played)
        for score in (10, 20, 30):
            phones[1].enter_scores(score, 90)
    for phone in phones:
        phone.sees("These are two matches")
    with offline(phones[0]), offline(phones[1]):
        for phone in phones:
            phone.press("These are two matches")
            expect(phone.page.get_by_role("dialog")).to_contain_text("60")
            phone.press("Count them as two matches")
    arrives(phones[0], lambda: totals(api) == [(60, 270), (270, 90)])


def test_the_form_asks_about_a_result_that_is_here(api, new_phone):
    api.start(hands=HANDS, started=EVENING)
    phone = new_phone(api.key).open("/results/new")
    seat(phone, TWO[::-1])
    phone.find("[name=date]").fill("2020-05-05")
    for answer in ("The same match: count it once", "It is another match: save it"):
        phone.find("[name=total-0]").fill("90")
        phone.find("[name=total-1]").fill("270")
        phone.press("Save")
        phone.press(answer)
        expect(phone.find("[name=total-0]")).to_have_value("")
    arrives(phone, lambda: len(listed(api)) == 2)
    phone.go("/matches").sees("Result only")
    expect(phone.page.get_by_text("Is this match here twice?")).to_have_count(0)


def test_a_file_brings_the_hands_of_a_typed_result(api, new_phone):
    api.start(id="typed", result=RESULT, started=EVENING)
    phone = new_phone(api.key).open("/group")
    played = {"id": "played", "players": TWO, "started": EVENING, "hands": HANDS}
    file = {"name": "m.json", "mimeType": "text/plain", "buffer": json.dumps(played).encode()}
    phone.page.set_input_files("[type=file]", file)
    expect(phone.page.get_by_role("checkbox", name="The same match")).to_be_checked()
    take(phone)
    arrives(phone, lambda: [one["id"] for one in listed(api)] == ["played"])


def test_the_history_points_out_doubles_until_they_are_settled(api, new_phone):
    api.start(id="played", hands=HANDS, started=EVENING)
    for name in ("a", "b"):
        api.start(id=name, result=RESULT, started=EVENING)
    phone, other = (new_phone(api.key).open("/matches") for _ in range(2))
    other.sees("Is this match here twice?")
    assert violations(other) == []
    phone.press("The same match: count it once")
    expect(phone.page.get_by_text("More to settle")).to_have_count(0)
    phone.press("These are two matches")
    expect(phone.page.get_by_text("Is this match here twice?")).to_have_count(0)
    arrives(phone, lambda: {one["id"] for one in listed(api)} == {"played", "b"})
