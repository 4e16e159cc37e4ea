"""An evening of five to twelve friends: seating the rounds, and everyone's points."""

from datetime import datetime, timedelta
from itertools import combinations

from playwright.sync_api import expect

from tests.browser.table import arrives, stored
from tests.support.clients import FOUR, THREE, TWO, scores
from tests.support.steps import more, substitute, tick

FIVE = [*FOUR, "Ece"]
EIGHT = [*FIVE, "Oya", "Cem", "Nur"]


def in_play(api):
    listed = api.call("GET", "/matches").json["matches"]
    return {match["id"]: match["players"] for match in listed if not match["finished"]}


def until_in_play(phone, api, count):
    for _ in range(150):
        if len(going := in_play(api)) == count:
            break
        phone.page.wait_for_timeout(100)
    assert len(going) == count
    return going


def partnerships(players):
    return {frozenset(players[0::2]), frozenset(players[1::2])}


def test_five_friends_partner_each_other_once_and_keep_their_points(api, new_phone):
    api.start(FOUR, [scores(260, 100, FOUR)], id="first")
    phone = new_phone(api.key, "first")
    phone.press("Partners")
    phone.press("Other players")
    phone.find("[name=newcomer]").fill("Ece")
    phone.press("Show the tables")
    seen = [FOUR]
    for number in range(4):
        if number:
            phone.press("Seat the next round")
        phone.press("Start the match")
        ((match, players),) = until_in_play(phone, api, 1).items()
        api.add(match, scores(260, 200, players))
        seen.append(players)
    assert set().union(*map(partnerships, seen)) == set(map(frozenset, combinations(FIVE, 2)))
    phone.press("Seat the next round")
    phone.tap(".masthead .back")
    wins = [name for players in [FOUR, *seen] for name in players[0::2]]
    for name in FIVE:
        row = phone.find(".evening-table tr").filter(has_text=name)
        expect(row.locator("b")).to_have_text(str(wins.count(name)))
    phone.tap("[data-act=share]")
    expect(phone.find("#result-text")).to_contain_text("Ece")
    with phone.page.expect_download() as saved:
        phone.press("Save the picture")
    assert saved.value.path().read_bytes().startswith(b"\x89PNG")


def test_other_partners_and_a_draw_take_two_taps_even_with_no_signal(api, new_phone):
    for match, choice in (("a", 0), ("b", 2)):
        api.start(FOUR, [scores(260, 200, FOUR)], id=match)
        phone = new_phone(api.key, match).loaded()
        expect(phone.find(".dock .button")).to_have_text(["Rematch", "Share", "Partners", "Sheet"])
        phone.context.set_offline(True)
        phone.press("Partners")
        offered = phone.find("#ask button").nth(choice).inner_text()
        phone.double_tap(f"#ask button >> nth={choice}")
        phone.sees("Enter hand 1")
        assert phone.taps == 2
        phone.context.set_offline(False)
        ((started, players),) = until_in_play(phone, api, 1).items()
        if match == "a":
            assert offered == "{0} & {2}\n{1} & {3}".format(*players)
            assert not partnerships(players) & partnerships(FOUR)
        else:
            assert (offered, sorted(players)) == ("Draw lots", FOUR)
        api.change("DELETE", started)


def test_two_phones_that_start_the_same_round_start_it_once_and_follow_it(api, new_phone):
    one, other, late = (new_phone(api.key).open("/evening/seat") for _ in range(3))
    for phone, names in ((one, EIGHT), (other, EIGHT[::-1]), (late, EIGHT)):
        tick(phone, names)
        phone.press("Show the tables")
    for phone in (one, other):
        phone.context.set_offline(True)
        phone.double_tap(".dock button")
        expect(phone.find(".match.in-play")).to_have_count(2)
    for phone in (one, other):
        phone.context.set_offline(False)
    late.sees("This round is still being played.")
    expect(late.find(".dock")).to_have_count(0)
    for match, players in until_in_play(one, api, 2).items():
        api.add(match, scores(45, 12, players))
    for phone in (one, other):
        expect(phone.find(".match.in-play .match-side b")).to_have_text(["45", "12"] * 2)
    assert len(in_play(api)) == 2


def test_a_phone_on_its_winners_screen_is_led_to_the_round_and_sees_the_same_tables(api, new_phone):
    earlier = (datetime.now().astimezone() - timedelta(seconds=10)).isoformat(timespec="seconds")
    match = api.start(FOUR, [scores(10, 0, FOUR)], started=earlier)
    api.start(EIGHT[4:], [scores(260, 0, EIGHT[4:])], started=earlier)
    one, other = new_phone(api.key).open("/evening/seat?who"), new_phone(api.key, match)
    tick(one, ["Gül"])
    one.press("Show the tables")
    substitute(other, "Ali", "Kaan")
    other.enter_scores(260, 0)
    other.sees("Rematch")
    one.press("1 sitting out")
    expect(one.find("[data-round] .chip")).to_have_count(9)
    here = one.find("[data-round] .chip").all_inner_texts()
    assert sorted(here) == sorted([*EIGHT[1:], "Gül", "Kaan"])
    one.press("Start the matches")
    other.press("Go to the next round")
    expect(other.find("[data-tables] h2")).to_have_text(["Table 1", "Table 2"])
    expect(other.find(".match.in-play")).to_contain_text([here[0], here[4]])
    expect(other.find("[data-sitting-out]")).to_have_text(f"Sitting out: {here[8]}")
    assert one.find("[data-tables]").inner_text() == other.find("[data-tables]").inner_text()
    expect(other.find("[data-act=send-link]")).to_be_visible()
    assert len(in_play(api)) == 2


def test_a_second_phone_sees_who_sits_out_the_first_round_of_five(api, new_phone):
    one, other = new_phone(api.key).open("/evening/seat"), new_phone(api.key).open("/evening")
    tick(one, FIVE)
    one.press("Show the tables")
    waiting = one.find("[data-round-out] .chip").inner_text()
    one.press("Start the match")
    ((match, players),) = until_in_play(one, api, 1).items()
    assert sorted([*players, waiting]) == sorted(FIVE)
    for phone in (other, one.open("/evening")):
        expect(phone.find("[data-sitting-out]")).to_have_text(f"Sitting out: {waiting}")
    api.add(match, scores(260, 0, players))
    expect(other.find(".evening-table")).to_be_visible()
    expect(other.find("[data-sitting-out]")).to_have_count(0)
    other.press("Seat the next round")
    expect(other.find("[data-round] .chip")).to_have_count(5)
    expect(other.find("[data-round-table]")).to_contain_text(waiting)


def test_someone_unticked_for_a_round_is_not_seated_by_another_phone(api, new_phone):
    one, other = new_phone(api.key).open("/evening/seat"), new_phone(api.key).open("/evening")
    tick(one, FIVE)
    one.press("Show the tables")
    one.press("Start the match")
    ((match, players),) = until_in_play(one, api, 1).items()
    api.add(match, scores(260, 0, players))
    one.press("Seat the next round")
    one.press("Who is here? (5)")
    one.press(players[0])
    one.press("Show the tables")
    one.press("Start the match")
    ((match, staying),) = until_in_play(one, api, 1).items()
    api.add(match, scores(260, 0, staying))
    expect(other.find(".match:not(.in-play)")).to_have_count(2)
    other.press("Seat the next round")
    other.sees("Who is here? (4)")
    assert {*other.find("[data-round] .chip").all_inner_texts()} == {*FIVE} - {players[0]}


def test_someone_who_leaves_a_match_is_not_seated_by_any_phone(api, new_phone):
    match = api.start(THREE, [scores(10, 20, THREE)])
    one, other = new_phone(api.key, match), new_phone(api.key).open("/evening")
    more(one, "Change a player")
    one.press("Someone joins or leaves")
    one.page.fill("[name=player-2]", "")
    one.press("Start the match")
    one.enter_scores(260, 0)
    one.sees("Ali won!")
    other.sees("Abandoned")
    expect(other.find(".evening-table")).to_be_visible()
    for phone in (one.open("/evening"), other):
        phone.press("Seat the next round")
        expect(phone.find("[data-round] .chip")).to_have_count(2)
        assert sorted(phone.find("[data-round] .chip").all_inner_texts()) == TWO


def test_a_phone_that_has_only_the_first_table_of_a_round_is_led_to_the_evening(api, new_phone):
    earlier = (datetime.now().astimezone() - timedelta(seconds=10)).isoformat(timespec="seconds")
    phone = new_phone(api.key, api.start(FOUR, [scores(260, 0, FOUR)], started=earlier))
    api.start(EIGHT[0::2])
    phone.press("Go to the next round")
    api.start(EIGHT[1::2])
    expect(phone.find("[data-tables] .match.in-play")).to_have_count(2)


def test_six_choose_their_tables_and_any_seat_can_be_overruled(api, new_phone):
    phone = new_phone(api.key).open("/evening/seat")
    tick(phone, EIGHT[:6])
    phone.press("Show the tables")
    expect(phone.find("[data-round-table]")).to_have_count(2)
    phone.press("2 sitting out")
    phone.page.reload()
    expect(phone.find("[data-round-out] .chip")).to_have_count(2)
    waiting, _ = phone.find("[data-round-out] .chip").all_inner_texts()
    seated, *rest = phone.find("[data-round-table] .chip").all_inner_texts()
    for name in (waiting, seated):
        phone.tap(f"[data-round] .chip:has-text('{name}')")
    phone.page.reload()
    phone.sees("Undo my changes of seats")
    phone.press("Start the match")
    assert [*until_in_play(phone, api, 1).values()] == [[waiting, rest[1], rest[0], rest[2]]]
    expect(phone.open("/evening").find("[data-sitting-out]")).to_contain_text(seated)


def test_a_new_group_seats_its_first_round_on_a_small_phone(new_phone):
    phone = new_phone(size=(320, 640)).go("/")
    phone.press("More than four players?")
    tick(phone, ["Ayşegül Karaosmanoğlu", "Abdurrahman Büyükşahin", *FOUR])
    phone.press("Show the tables")
    expect(phone.find("[data-round-table]")).to_have_count(2)
    last = phone.find("[data-round-table]").last.bounding_box()
    assert last["y"] + last["height"] <= phone.find(".dock").bounding_box()["y"]
    phone.press("Who is here? (6)")
    tick(phone, ["Oya", "Cem", "Nur", "Ece", "Gül", "Efe"])
    phone.press("Show the tables")
    expect(phone.find("[data-round-table]")).to_have_count(3)
    tables = phone.find("[data-round-table]").all()
    firsts = [table.locator(".chip").first.inner_text() for table in tables]
    phone.press("Start the matches")
    expect(phone.find(".match.in-play")).to_contain_text(firsts)
    phone.press("Seat the next round")
    phone.sees("Who is here? (12)")


def test_an_evening_of_long_ago_is_read_with_no_signal(api, new_phone):
    api.start(["Oya", "Cem"], [scores(260, 0, ["Oya", "Cem"])], started="2020-05-06T01:00+03:00")
    lately = (datetime.now().astimezone() - timedelta(days=3)).isoformat(timespec="seconds")
    played = {"players": TWO, "hands": [scores(260, 200)], "started": lately}
    matches = [played | {"id": f"m{number}"} for number in range(50)]
    api.call("POST", "/import", {"format": "kanasta-group/1", "matches": matches})
    phone = new_phone(api.watch_key).open("/evening")
    phone.loaded()
    arrives(phone, lambda: len(stored(phone)["matches"]) == 51)
    phone.context.set_offline(True)
    phone.tap("a[data-to=prev]")
    expect(phone.find(".evening-table b")).to_have_text(["50", "0"])
    phone.press("5 May 2020")
    expect(phone.find(".evening-table [scope=row], .evening-table b")).to_have_text(
        ["Oya", "2", "Cem", "0"]
    )
    phone.tap("a[data-to=next]")
    expect(phone.find(".evening-table b")).to_have_text(["50", "0"])


def test_a_field_that_is_chosen_at_once_keeps_the_focus(new_phone):
    phone = new_phone().go("/")
    phone.press("More than four players?")
    tick(phone, FIVE)
    phone.press("Show the tables")
    # Screens are drawn on a timer too, so the clock stops only once this one is there.
    phone.sees("Who is here? (5)")
    phone.page.clock.install()
    phone.page.clock.pause_at(datetime.now().astimezone() + timedelta(minutes=1))
    phone.page.get_by_text("Who is here? (5)").dispatch_event("click")
    phone.find("[name=newcomer]").focus()
    phone.page.clock.run_for(100)
    expect(phone.find("[name=newcomer]")).to_be_focused()
