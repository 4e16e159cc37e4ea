"""Anything on the sheet can be mended, and with no signal."""

from playwright.sync_api import expect

from tests.browser.table import arrives, offline, scores_of
from tests.support.clients import FOUR, THREE, scores
from tests.support.steps import back, more, pick_card, seat, substitute, wrong_name


def offered(phone):
    phone.tap("[data-act=more]")
    labels = phone.find("#more li").all_inner_texts()
    phone.page.keyboard.press("Escape")
    return labels


def test_a_forgotten_hand_goes_into_a_finished_match_and_the_deal_can_be_kept(api, new_phone):
    match = api.start(hands=[scores(200, 100), scores(70, 20)])
    phone = new_phone(api.key, match)
    with offline(phone):
        phone.tap("summary.line >> nth=1")
        phone.press("Add a hand before it")
        phone.fill_hand({"score": -20}, {"score": 165})
        phone.save()
        phone.sees("Ayşe won!")
        phone.shows_totals("180", "265")
        phone.press("Keep the deal")
    arrives(phone, lambda: scores_of(api, match) == [200, -20, 70])
    arrives(phone, lambda: api.hands(match)[2].get("dealer") == "Ayşe")


def test_deleting_a_hand_says_that_it_moves_the_deal(api, new_phone):
    phone = new_phone(api.key, api.start(THREE, [scores(1, 2, THREE)] * 3)).loaded()
    phone.tap("summary.line >> nth=1")
    phone.press("Delete")
    phone.sees("This moves the deal")
    phone.press("Keep the deal")
    phone.sees("Ali deals")
    phone.tap("summary.line >> nth=1")
    phone.sees("Can dealt")


def test_restoring_hand_one_gives_no_warning_and_the_focus_follows(api, new_phone):
    phone = new_phone(api.key, api.start(THREE, [scores(1, 2, THREE)] * 4)).loaded()
    phone.tap("summary.line >> nth=0")
    phone.press("Delete")
    expect(phone.find("#latest")).to_be_focused()
    phone.press("Undo")
    expect(phone.find("summary.line").first).to_be_focused()
    phone.tap("summary.line >> nth=0")
    phone.press("Delete")
    phone.press("Deleted hands (1)")
    phone.press("Restore")
    expect(phone.find("#latest")).to_have_text("Hand 1 is back. (+1 / +1 / +1)Undo")
    phone.sees("Ayşe deals")
    more(phone, "Chart")
    back(phone)
    phone.sees("Enter hand 5")
    expect(phone.find("#latest")).to_have_count(0)


def test_a_rare_action_is_offered_only_once_it_can_do_something(api, new_phone):
    match = api.start()
    phone = new_phone(api.key, match).loaded()
    assert offered(phone) == [
        "Invite",
        "Rules",
        "Change the dealer",
        "Change a player",
        "Match settings",
    ]
    expect(phone.find("[data-act=more]")).to_be_focused()
    api.add(match, scores(260, 0))
    phone.sees("Ali won!")
    assert offered(phone) == [
        "Share",
        "Invite",
        "Chart",
        "Rules",
        "Change a player",
        "Match settings",
    ]
    assert offered(new_phone(api.watch_key, match)) == ["Share", "Invite", "Chart", "Rules"]


def test_a_noted_trump_and_dealer_outlast_deleting_the_last_hand_and_undo(api, new_phone):
    phone = new_phone(api.key, api.start(THREE, [scores(1, 2, THREE)])).loaded()
    phone.press("Note the trump")
    pick_card(phone, "3H")
    more(phone, "Change the dealer")
    phone.press("Can")
    phone.tap("summary.line")
    phone.press("Delete")
    phone.press("Undo")
    phone.shows_totals("1", "1", "1")
    expect(phone.find("[aria-label^='Trump: 3♥']")).to_be_visible()
    phone.sees("Can deals")


def test_after_an_undone_hand_is_restored_the_next_is_blank(api, new_phone):
    phone = new_phone(api.key, api.start()).loaded()
    phone.enter({"table": 20}, {"table": 9})
    phone.press("Undo")
    phone.tap(".pad-back")
    phone.press("Deleted hands (1)")
    phone.press("Restore")
    phone.open_entry()
    expect(phone.find("#pad h1")).to_have_text("Hand 2")
    expect(phone.field("a", "table")).to_have_value("")


def test_a_substitute_takes_a_seat_and_gives_it_back(api, new_phone):
    match = api.start(FOUR, [scores(10, 20, FOUR)])
    phone = new_phone(api.key, match)
    with offline(phone):
        substitute(phone, "Can", " ece")
        expect(phone.find(".tile-names").first).to_have_text("Ali & ece")
        phone.enter_scores(1, 2)
        more(phone, "Change a player")
        phone.tap("button:has-text('Substitute: ece')")
        phone.find(".chip:text-is('Can')").evaluate("chip => { chip.click(); chip.click() }")
        phone.enter_scores(3, 4)
        expect(phone.find(".takeover")).to_have_text(
            ["⇄ ece plays in place of Can", "⇄ Can plays in place of ece"]
        )
    played = lambda: [hand.get("played_by") for hand in api.hands(match)]  # noqa: E731
    arrives(phone, lambda: played() == [None, {"Can": "ece"}, None])


def test_hands_and_the_result_stay_with_whoever_played_them(api, new_phone):
    players = ["Ali", "Ayşe", "Can", "Işıl"]
    match = api.start(players, [scores(100, 20, players)] * 2)
    phone = new_phone(api.key, match).loaded()
    more(phone, "Change a player")
    phone.tap("button:has-text('Substitute: Ali')")
    expect(phone.find("#chooser")).to_be_focused()
    for name, refusal in (("ALİ", "Ali is already in this seat."), ("Can", "There is already")):
        phone.page.fill("[name=name]", name)
        phone.press("Save")
        phone.sees(refusal)
        phone.press("Go back and mend it")
    phone.press("Cancel")
    expect(phone.find("button:has-text('Substitute: Ali')")).to_be_focused()
    back(phone)

    phone.open_entry()
    phone.fill_hand({"score": 5}, {"score": 6})
    phone.page.go_back()
    substitute(phone, "Işıl", "Zeynep")
    phone.sees("Who played hand 3?")
    phone.tap("#ask button:text-is('Zeynep')")
    phone.press("Go on with it")
    phone.save()
    wrong_name(phone, "Zeynep", "Can")
    expect(phone.find(".takeover")).to_have_text("⇄ Zeynep plays in place of Işıl")
    expect(phone.find("summary.line").first).to_contain_text("Ali & Işıl")
    wrong_name(phone, "Işıl", "Can")
    phone.sees("This cannot be saved yet")
    phone.press("Go back and mend it")
    back(phone)

    phone.tap("summary.line >> nth=1")
    phone.press("Correct")
    phone.fill_side("a", {"score": 160})
    phone.save()
    phone.sees("Ali & Işıl won!")
    expect(phone.find(".won :is(h2, b)")).to_have_text(["Ali & Işıl won!", "Ayşe & Can"])


def test_match_settings_show_what_they_remember_and_change_nothing_else(api, new_phone):
    match = api.start(hands=[scores(10, 20)])
    phone, other = (new_phone(api.key, match).loaded() for _ in range(2))
    more(phone, "Match settings")
    phone.page.fill("[name=start-0]", "50")
    phone.page.fill("[name=started]", "2020-05-05T21:00")
    back(phone)
    more(phone, "Match settings")
    expect(phone.find("[name=start-0]")).to_have_value("50")
    phone.press("Throw it away")
    expect(phone.find("[name=start-0]")).to_have_value("")
    phone.page.fill("[name=start-0]", "7")

    more(other, "Match settings")
    other.page.fill("[name=start-1]", "30")
    other.page.fill("[name=note]", "Çay")
    other.press("Save")
    expect(phone.find("[name=note]")).to_have_value("Çay")
    phone.press("Save")
    other.shows_totals("17", "50")
    stored = api.read(match)["match"]
    assert stored["note"] == "Çay"
    assert not stored["started"].startswith("2020")


def test_a_former_name_is_asked_about_wherever_a_name_is_typed(api, new_phone):
    api.start(hands=[scores(260, 0)], started="2020-05-05T21:00+03:00")
    match = api.start(["Oya", "Cem"], started="2020-05-06T21:00+03:00")
    phone = new_phone(api.key).open("/group/player?name=Ali")
    phone.page.fill("[name=name]", "Ali K.")
    phone.press("Save")
    phone.sees("Tap a name")

    def answer(label):
        phone.sees("Who is “Ali”?")
        phone.tap(f"#ask button:text-is('{label}')")

    phone.open(f"/matches/{match}")
    wrong_name(phone, "Oya", "Ali")
    answer("Ali K.")
    expect(phone.find(".tile-names")).to_have_text(["Ali K.", "Cem"])
    phone.open("/results/new").find("[name=date]").fill("2020-05-07")
    seat(phone, ["Ali", "Cem"])
    for side, total in enumerate(("270", "200")):
        phone.page.fill(f"[name=total-{side}]", total)
    phone.press("Save")
    answer("Ali K.")
    phone.sees("Ali K. 270")
    phone.open("/evening/seat").find("[name=newcomer]").fill("Ali")
    phone.press("Add")
    answer("A new player")
    expect(phone.find(".chip[aria-pressed=true]")).to_have_text("Ali")
    seat(phone.open("/new"), ["Ali", "Cem"])
    phone.press("Start the match")
    answer("A new player")
    expect(phone.find(".tile-names")).to_have_text(["Ali", "Cem"])


def test_partners_the_seating_a_carried_total_and_a_past_deal_are_corrected(api, new_phone):
    match = api.start(FOUR, [scores(10, 20, FOUR)])
    phone = new_phone(api.key, match)
    with offline(phone):
        more(phone, "Change a player")
        phone.tap("button:has-text('Wrong name: Can')")
        phone.press("Elif")
        expect(phone.find(".tile-names")).to_have_text(["Ali & Elif", "Ayşe & Can"])
        more(phone, "Change a player")
        phone.find("button:has-text('other way')").evaluate("one => { one.click(); one.click() }")
        phone.tap("summary.line")
        phone.press("Dealer and trump")
        pick_card(phone, "KS")
        more(phone, "Match settings")
        phone.page.fill("[name=start-1]", "260")
        phone.press("Save")
        phone.sees("total must be below 260")
        phone.page.fill("[name=start-1]", "98,5")
        phone.page.fill("[name=note]", "Çay")
        phone.press("Abandon the match")
        phone.shows_totals("10", "118½")
    arrives(phone, lambda: api.read(match)["match"].get("note") == "Çay")
    mended = api.read(match)["match"]
    assert (mended["players"], mended["hands"][0]["trump"]) == (
        ["Ali", "Can", "Elif", "Ayşe"],
        "KS",
    )


def test_the_sheet_warns_of_rubik_only_once_an_opponent_is_past_its_line(api, new_phone):
    match = api.start(THREE, [scores(130, 20, THREE)])
    phone = new_phone(api.key, match).loaded()
    expect(phone.find(".tile .danger")).to_have_count(0)
    api.add(match, scores(0.5, 0, THREE))
    expect(phone.find(".tile .danger")).to_have_text(["120¼ to escape rubik"] * 2)


def test_a_slow_double_tap_on_the_winning_save_starts_no_rematch(api, new_phone):
    match = api.start(start={"Ali": 250})
    phone = new_phone(api.key, match, reduced_motion="no-preference").loaded()
    phone.open_entry()
    phone.fill_hand({"score": 20}, {"score": 2})
    phone.double_tap(".key-save", gap=0.55)
    phone.page.wait_for_timeout(300)
    phone.sees("Ali won!")


def test_a_tapped_hand_shows_its_buttons_and_a_saved_one_its_scores(api, new_phone):
    phone = new_phone(api.key, api.start(FOUR, [scores(1, 2, FOUR)] * 5)).loaded()
    phone.enter_scores(76.5, 32)
    expect(phone.find("#latest p")).to_have_text("Hand 6 is saved. (+76½ / +32)")
    phone.tap("summary.line >> nth=1")
    buttons, dock = phone.find("[data-mending]"), phone.find(".dock")
    bottom = lambda box: box["y"] + box["height"]  # noqa: E731
    arrives(phone, lambda: bottom(buttons.bounding_box()) <= dock.bounding_box()["y"])
