"""Which rules a new match has, and correcting those of one that has begun."""

from playwright.sync_api import expect

from tests.browser.table import offline, violations
from tests.support.clients import scores
from tests.support.steps import more


def set_group_target(phone, target):
    phone.open("/group/rules")
    phone.page.fill("[name=target]", target)
    phone.press("Save")
    expect(phone.find("[name=target]")).to_have_count(0)


def type_match_target(phone, target):
    more(phone, "Match settings")
    phone.press("House rules in this match")
    phone.page.fill("[name=target]", target)
    phone.press("Save")


def test_a_rematch_has_the_rules_that_were_just_saved(api, new_phone):
    match = api.start(hands=[scores(260, 0)])
    phone = new_phone(api.key, match)
    set_group_target(phone, "200")
    phone.open(f"/matches/{match}").press("Rematch")
    phone.sees("200 to win")
    phone.sees("Total that wins: 260 → 200")
    phone.enter_scores(1, 2)
    expect(phone.find("#last-rules")).to_have_count(0)


def test_a_matchs_own_rules_are_offered_again_on_every_phone(api, new_phone):
    match = api.start(hands=[scores(300, 0)], rules={"target": 300})
    first, second = (new_phone(api.key, match).loaded() for _ in range(2))
    for phone in (first, second):
        phone.press("Rematch")
        phone.sees("Total that wins: 300 → 260")
    assert violations(first) == []
    first.tap("#last-rules button")
    for phone in (first, second):
        phone.sees("300 to win")
        expect(phone.find("#last-rules")).to_have_count(0)
    first.press("Undo")
    second.sees("260 to win")


def test_a_matchs_rules_are_corrected_with_no_signal_and_reach_the_other_phone(api, new_phone):
    match = api.start(hands=[scores(100, 20)])
    first, second = (new_phone(api.key, match).loaded() for _ in range(2))
    with offline(first):
        type_match_target(first, "300")
        first.sees("200 to win")
        second.enter_scores(10, 0)
    for phone in (first, second):
        phone.sees("190 to win")
    second.sees("Total that wins: was 260, now 300")


def test_rules_that_end_the_match_are_asked_about_and_a_carried_total_must_fit(api, new_phone):
    match = api.start(hands=[scores(60, 20)], start={"Ali": 150})
    phone = new_phone(api.key, match).loaded()
    type_match_target(phone, "150")
    phone.sees("Ali's total must be below 150.")
    phone.page.fill("[name=target]", "200")
    phone.press("Save")
    phone.sees("With these rules the match is over, and Ali won.")
    phone.press("Save anyway")
    phone.sees("Ali won!")
