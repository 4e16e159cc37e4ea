"""A form keeps the person who was put in it, and none can seat one person twice."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import arrives, stored
from tests.support.clients import scores
from tests.support.steps import more, seat, start_match, tick

PLAYING = ["Can", "Elif"]


@pytest.fixture
def match(api):
    """Can and Elif are playing. Ali has played before, and is not at their table."""
    api.start(["Ali", "Can"], result={"Ali": 270, "Can": 9}, started="2020-05-05T20:00:00+03:00")
    return api.start(PLAYING, [scores(10, 20, PLAYING)], started="2020-05-06T20:00:00+03:00")


@pytest.fixture
def phone(api, match, new_phone):
    return new_phone(api.key, match)


@pytest.fixture
def another_ali(api, phone, new_phone):
    """A second phone renames Ali to Ali K., and enters a result for a new Ali."""

    def arrive():
        other = new_phone(api.key).open("/group/player?name=Ali")
        other.find("[name=name]").fill("Ali K.")
        other.press("Save")
        other.sees("Tap a name to mend it")
        fill_result(other.open("/results/new"), ["Ali", "Nur"])
        other.press("Save")
        other.tap("#ask button:text-is('A new player')")
        arrives(phone, lambda: len(stored(phone)["matches"]) == 3)

    return arrive


def fill_result(phone, players):
    seat(phone, players)
    phone.find("[name=date]").fill("2021-05-05")
    for side, total in enumerate(("280", "100")):
        phone.find(f"[name=total-{side}]").fill(total)


def is_seated(api, phone, *names):
    """Waits for the server to have a match of just these players, in any order."""
    tables = lambda: [sorted(one["players"]) for one in api.export()["matches"]]  # noqa: E731
    return arrives(phone, lambda: sorted(names) in tables())


def choose_in_place_of_can(phone, how):
    if how == "Someone else":
        phone.tap("summary.line >> nth=0")
        phone.press("Who played")
    else:
        more(phone, "Change a player")
    phone.tap(f"button:has-text('{how}: Can')")


def test_a_new_match_seats_the_first_ali_with_his_total_and_his_deal(api, phone, another_ali):
    phone.open("/new").page.fill("[name=player-0]", "Ece")
    phone.tap(".chip:text-is('Ali')")
    phone.page.check("[name=dealer][value='1']")
    phone.tap("summary:has-text('Rules and earlier totals')")
    phone.page.fill("[name=start-1]", "45")
    another_ali()
    expect(phone.find("[name=player-1]")).to_have_value("Ali K.")
    phone.press("Start the match")
    phone.shows_totals("0", "45")
    phone.sees("Ali K. deals")
    assert is_seated(api, phone, "Ece", "Ali K.")


def test_a_kept_past_result_seats_the_first_ali(api, phone, another_ali):
    fill_result(phone.open("/results/new"), ["ali", "Ece"])
    phone.open("/matches")
    another_ali()
    phone.go("/results/new").loaded().press("Save")
    phone.sees("Ali K. 280")
    assert is_seated(api, phone, "Ali K.", "Ece")


@pytest.mark.parametrize("how", ["Substitute", "Wrong name", "Someone else"])
def test_whoever_takes_a_seat_is_the_first_ali(api, phone, another_ali, how):
    choose_in_place_of_can(phone, how)
    phone.find("[name=name]").fill("Ali")
    another_ali()
    phone.press("Save")
    if how == "Someone else":
        phone.tap("#ask button:text-is('From hand 1 on')")
    assert is_seated(api, phone, "Ali K.", "Elif")


def test_a_tick_and_a_seat_changed_by_hand_stay_with_the_first_ali(api, phone, another_ali):
    tick(phone.open("/evening/seat?who"), ["Ali", "Ece", "Oya", "Cem", "Su"])
    phone.press("Show the tables")
    out = phone.find("[data-round-out] .chip")
    first = phone.find("[data-round-table] .chip").first.inner_text()
    phone.tap("[data-round-out] .chip")
    phone.tap(
        f"[data-round-table] .chip:has-text('{'Ali' if out.inner_text() != 'Ali' else first}')"
    )
    waiting = out.inner_text()
    another_ali()
    expect(out).to_have_text(waiting.replace("Ali", "Ali K."))
    phone.press("Start the match")
    playing = {"Ali", "Ece", "Oya", "Cem", "Su"} - {waiting}
    assert is_seated(api, phone, *(name.replace("Ali", "Ali K.") for name in playing))


def test_a_filter_and_a_players_page_stay_with_the_first_ali(phone, another_ali):
    phone.open("/stats").press("Ali")
    page = phone.page.url
    phone.open("/matches?player=Ali")
    another_ali()
    expect(phone.find(".match")).to_contain_text(["Ali K."])
    phone.page.goto(page)
    expect(phone.find("h1")).to_have_text("Ali K.")


@pytest.mark.parametrize("form", ["new match", "past result", "substitute", "ticks"])
def test_two_spellings_of_a_deleted_matchs_player_are_not_both_seated(api, new_phone, form):
    path = f"/matches/{api.start(['SILA', 'Can'])}"
    api.call("DELETE", path, If_Match=api.call("GET", path).headers["ETag"])
    assert not api.export()["matches"]
    phone = new_phone(api.key).open("/new")
    if form == "ticks":
        tick(phone.open("/evening/seat?who"), ["Sıla", "Sila"])
        expect(phone.find("[data-people] [aria-pressed=true]")).to_have_text(["SILA"])
        return
    if form == "new match":
        seat(phone, ["Sıla", "Sila"])
        phone.press("Start the match")
    elif form == "past result":
        fill_result(phone.open("/results/new"), ["Sıla", "Sila"])
        phone.press("Save")
    else:
        start_match(phone, ["Sıla", "Can"])
        choose_in_place_of_can(phone, "Substitute")
        phone.find("[name=name]").fill("Sila")
        phone.press("Save")
    phone.sees("There is already a “SILA”. Each player needs a different name.")


def test_two_phones_that_each_add_a_newcomer_to_one_round_get_one_match(api, match, new_phone):
    phones = [new_phone(api.key).open("/evening/seat?who") for _ in range(2)]
    for phone in phones:
        phone.context.set_offline(True)
    for phone in phones:
        tick(phone, ["Ali", "Can", "Elif", "Nur"])
        phone.press("Show the tables")
        phone.press("Start the match")
        phone.sees("No hands yet")
    phones[0].enter_scores(30, 12)
    for phone in phones:
        phone.context.set_offline(False)
    phones[1].shows_totals("30", "12")
    arrives(phones[1], lambda: not any(row.get("unsent") for row in stored(phones[1])["matches"]))
    export = api.export()
    assert (len(export["matches"]), sorted(export["players"])) == (3, ["Ali", "Can", "Elif", "Nur"])
    for phone in phones:
        expect(phone.find("[data-overruled]")).to_have_count(0)
