"""Anything on the sheet can be mended, and with no signal."""

from playwright.sync_api import expect

from tests.browser.table import arrives, offline, scores_of
from tests.support.clients import FOUR, THREE, scores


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


def test_a_noted_trump_and_dealer_outlast_deleting_the_last_hand_and_undo(api, new_phone):
    phone = new_phone(api.key, api.start(THREE, [scores(1, 2, THREE)])).loaded()
    phone.press("Note the trump")
    phone.tap("[aria-label='3 of hearts']")
    phone.press("Change the dealer")
    phone.press("Can")
    phone.tap("summary.line")
    phone.press("Delete")
    phone.press("Undo")
    phone.shows_totals("1", "1", "1")
    phone.sees("Trump: 3♥")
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
        phone.press("Change a player")
        phone.tap("button:has-text('Substitute: Can')")
        phone.page.fill("[name=name]", " ece")
        phone.press("Save")
        expect(phone.find(".tile-names").first).to_have_text("Ali & ece")
        phone.enter_scores(1, 2)
        phone.press("Change a player")
        phone.tap("button:has-text('Substitute: ece')")
        phone.press("Can")
        phone.enter_scores(3, 4)
        expect(phone.find(".takeover")).to_have_text(
            ["⇄ ece plays in place of Can", "⇄ Can plays in place of ece"]
        )
    played = lambda: [hand.get("played_by") for hand in api.hands(match)]  # noqa: E731
    arrives(phone, lambda: played() == [None, {"Can": "ece"}, None])


def test_partners_the_seating_a_carried_total_and_a_past_deal_are_corrected(api, new_phone):
    match = api.start(FOUR, [scores(10, 20, FOUR)])
    phone = new_phone(api.key, match)
    with offline(phone):
        phone.press("Change a player")
        phone.tap("button:has-text('Wrong name: Can')")
        phone.press("Elif")
        expect(phone.find(".tile-names")).to_have_text(["Ali & Elif", "Ayşe & Can"])
        phone.press("Change a player")
        phone.press("We sit the other way round")
        phone.tap("summary.line")
        phone.press("Dealer and trump")
        phone.tap("[aria-label='king of spades']")
        phone.press("Match settings")
        phone.press("Carry totals over from paper")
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


def test_when_a_player_joins_the_totals_go_on_in_a_new_match(api, new_phone):
    match = api.start(hands=[scores(90.5, 20)])
    phone = new_phone(api.key, match)
    with offline(phone):
        phone.press("Change a player")
        phone.press("Someone joins or leaves: go on in a new match")
        phone.page.fill("[name=player-2]", "Can")
        expect(phone.find("[name=start-0]")).to_have_value("90½")
        phone.page.fill("[name=start-2]", "20")
        phone.press("Start the match")
        phone.shows_totals("90½", "20", "20")
    listed = lambda: api.call("GET", "/matches").json["matches"]  # noqa: E731
    arrives(phone, lambda: sorted(one["abandoned"] for one in listed()) == [False, True])


def test_a_first_match_takes_house_rules_and_an_empty_seat_cannot_deal(new_phone):
    phone = new_phone().go("/").loaded()
    for seat, name in enumerate(("Ali", "Veli")):
        phone.page.fill(f"[name=player-{seat}]", name)
    phone.page.check("[name=dealer][value='3']")
    phone.press("House rules")
    phone.page.fill("[name=target]", "300")
    phone.double_tap(".dock .primary")
    phone.tap("#ask button:text-is('Veli')")
    phone.sees("Veli deals")
    phone.sees("300 to win")
    assert (
        phone.page.evaluate("fetch('/offline/group').then(r => r.json())")["group"]["rules"][
            "target"
        ]
        == 300
    )


def test_the_sheet_warns_of_rubik_only_once_an_opponent_is_past_its_line(api, new_phone):
    match = api.start(THREE, [scores(130, 20, THREE)])
    phone = new_phone(api.key, match).loaded()
    expect(phone.find(".tile .danger")).to_have_count(0)
    api.add(match, scores(0.5, 0, THREE))
    expect(phone.find(".tile .danger")).to_have_text(["120¼ to escape rubik"] * 2)


def test_a_slow_double_tap_on_the_winning_save_starts_no_rematch(api, new_phone):
    phone = new_phone(api.key, api.start(start={"Ali": 250})).loaded()
    phone.open_entry()
    phone.fill_hand({"score": 20}, {"score": 2})
    phone.double_tap(".key-save", gap=0.55)
    phone.page.wait_for_timeout(300)
    phone.sees("Ali won!")


def test_a_tapped_hand_shows_its_buttons_and_a_saved_one_its_scores(api, new_phone):
    phone = new_phone(api.key, api.start(FOUR, [scores(1, 2, FOUR)] * 5)).loaded()
    phone.enter_scores(76.5, 32)
    expect(phone.find(".latest p")).to_have_text("Hand 6 is saved. (+76½ / +32)")
    phone.tap("summary.line >> nth=1")
    buttons, dock = phone.find(".mending"), phone.find(".dock")
    bottom = lambda box: box["y"] + box["height"]  # noqa: E731
    arrives(phone, lambda: bottom(buttons.bounding_box()) <= dock.bounding_box()["y"])
