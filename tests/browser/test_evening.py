"""An evening of five to twelve friends: seating the rounds, and everyone's points."""

from datetime import datetime, timedelta
from itertools import combinations

from playwright.sync_api import expect

from tests.support.clients import FOUR, TWO, scores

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


def tick(phone, names):
    for name in names:
        phone.find("[name=newcomer]").fill(name)
        phone.page.keyboard.press("Enter")


def test_five_friends_partner_each_other_once_and_keep_their_points(api, new_phone):
    api.start(FOUR, [scores(260, 100, FOUR)], id="first")
    phone = new_phone(api.key, "first")
    phone.press("Who is here?")
    tick(phone, ["Ece"])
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
    phone.press("Tonight")
    wins = [name for players in [FOUR, *seen] for name in players[0::2]]
    for name in FIVE:
        row = phone.find(".evening-table tr").filter(has_text=name)
        expect(row.locator("b")).to_have_text(str(wins.count(name)))
    phone.press("Share the table")
    expect(phone.find("#result-text")).to_contain_text("The evening of")
    with phone.page.expect_download() as saved:
        phone.press("Save the picture")
    assert saved.value.path().read_bytes().startswith(b"\x89PNG")


def test_other_partners_and_a_draw_take_two_taps_even_with_no_signal(api, new_phone):
    for match, button in (("a", "Other partners"), ("b", "Draw lots")):
        api.start(FOUR, [scores(260, 200, FOUR)], id=match)
        phone = new_phone(api.key, match)
        expect(phone.find(".next-round > *")).to_have_text(
            ["Other partners", "Draw lots", "Who is here?"]
        )
        phone.context.set_offline(True)
        phone.press(button)
        offered = phone.find("#ask").inner_text()
        phone.double_tap(".ask-choices button:first-child")
        phone.sees("Enter hand 1")
        assert phone.taps == 2
        phone.context.set_offline(False)
        ((started, players),) = until_in_play(phone, api, 1).items()
        assert "{0} & {2}\n{1} & {3}".format(*players) in offered
        assert match == "b" or not partnerships(players) & partnerships(FOUR)
        api.change("DELETE", started)


def test_two_phones_that_start_the_same_round_start_it_once_and_follow_it(api, new_phone):
    one, other, late = (new_phone(api.key).go("/evening/seat") for _ in range(3))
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


def test_six_choose_their_tables_and_any_seat_can_be_overruled(api, new_phone):
    phone = new_phone(api.key).go("/evening/seat")
    tick(phone, EIGHT[:6])
    phone.press("Show the tables")
    expect(phone.find(".round-table")).to_have_count(2)
    phone.press("2 sitting out")
    phone.page.reload()
    expect(phone.find(".round-out .chip")).to_have_count(2)
    waiting, _ = phone.find(".round-out .chip").all_inner_texts()
    seated, *rest = phone.find(".round-table .chip").all_inner_texts()
    for name in (waiting, seated):
        phone.tap(f".round .chip:has-text('{name}')")
    phone.press("Start the match")
    assert [*until_in_play(phone, api, 1).values()] == [[waiting, rest[1], rest[0], rest[2]]]


def test_a_small_phone_shows_the_tables_and_then_lists_them_in_order(api, new_phone):
    phone = new_phone(api.key, size=(320, 640)).go("/evening/seat")
    tick(phone, ["Ayşegül Karaosmanoğlu", "Abdurrahman Büyükşahin", *FOUR])
    phone.press("Show the tables")
    phone.page.reload()
    expect(phone.find(".round-table")).to_have_count(2)
    last = phone.find(".round-table").last.bounding_box()
    assert last["y"] + last["height"] <= phone.find(".dock").bounding_box()["y"]
    phone.tap(".fold summary")
    tick(phone, ["Oya", "Cem", "Nur", "Ece", "Gül", "Efe"])
    phone.press("Show the tables")
    expect(phone.find(".round-table")).to_have_count(3)
    firsts = [
        table.locator(".chip").first.inner_text() for table in phone.find(".round-table").all()
    ]
    phone.press("Start the matches")
    expect(phone.find(".match.in-play")).to_contain_text(firsts)


def test_an_evening_that_the_phone_does_not_hold_comes_from_the_server(api, new_phone):
    api.start(["Oya", "Cem"], [scores(260, 0, ["Oya", "Cem"])], started="2020-05-06T01:00+03:00")
    lately = (datetime.now().astimezone() - timedelta(days=3)).isoformat(timespec="seconds")
    played = {"players": TWO, "hands": [scores(260, 200)], "started": lately}
    matches = [played | {"id": f"m{number}"} for number in range(50)]
    api.call("POST", "/import", {"format": "kanasta-group/1", "matches": matches})
    phone = new_phone(api.watch_key).go("/evening")
    phone.tap("a[rel=prev]")
    expect(phone.find(".evening-table b")).to_have_text(["50", "0"])
    phone.press("‹ 5 May 2020")
    expect(phone.find(".evening-table [scope=row], .evening-table b")).to_have_text(
        ["Oya", "2", "Cem", "0"]
    )
    phone.context.set_offline(True)
    phone.tap("a[rel=next]")
    phone.sees("only this phone's matches")
    expect(phone.find(".evening-table b")).to_have_text(["50", "0"])
