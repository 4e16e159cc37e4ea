import pytest
from playwright.sync_api import expect

from tests.browser.table import arrives, offline, scores_of, stored, violations, visit
from tests.support.clients import scores
from tests.support.steps import more, substitute


@pytest.fixture
def match(api):
    return api.start()


@pytest.fixture
def phones(api, match, new_phone):
    return new_phone(api.key, match), new_phone(api.key, match)


def clash(first, second):
    with offline(second):
        first.enter_scores(30, 20)
        second.enter_scores(35, 20)
    for phone in (first, second):
        phone.sees("Hand 1 was saved differently on two phones")


def test_a_scanned_phone_lands_in_the_match_and_sees_changes_live(api, match, new_phone):
    first, second = new_phone(api.key, match).loaded(), new_phone()
    more(first, "Invite")
    expect(first.page.get_by_role("img", name="QR code")).to_be_visible()
    second.page.goto(first.page.input_value("#link"))
    assert second.page.url.endswith(f"/matches/{match}")
    listing = new_phone(api.watch_key)
    first.page.keyboard.press("Escape")
    first.enter_scores(105, 20)
    second.shows_totals("105", "20")
    expect(listing.find(".match-side b")).to_have_text(["105", "20"])

    second.tap("summary.line")
    api.change("PUT", match, f"/hands/{api.hands(match)[0]['id']}", scores(50, 20))
    second.shows_totals("50", "20")
    second.sees("it said")
    expect(second.page.locator("#announcer")).to_have_text("Ali 50 Ayşe 20")


def test_polling_pauses_while_hidden_and_catches_up_on_waking(api, match, new_phone):
    phone = new_phone(api.key, match).loaded()
    hide = """hidden => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    arrives(phone, lambda: stored(phone)["groups"][0].get("since"))
    phone.page.evaluate(hide, True)
    polls = []
    phone.page.on("request", lambda request: "/sync?" in request.url and polls.append(request))
    phone.page.wait_for_timeout(2500)
    api.add(match, scores(1, 2))
    assert polls == []
    phone.page.evaluate(hide, False)
    phone.shows_totals("1", "2")


def test_the_same_hand_from_two_phones_counts_once_and_stays_one(api, match, phones):
    first, second = phones
    with offline(second):
        first.enter_scores(30, 20)
        second.enter_scores(30, 20)
    arrives(first, lambda: len(stored(first)["matches"][0]["copy"]["hands"]) == 2)
    arrives(second, lambda: len(stored(second)["matches"][0]["copy"]["hands"]) == 2)
    second.press("Undo")
    second.sees("Another phone saved this hand too, so it stays.")
    assert api.totals(match) == [30, 20]
    second.tap("summary.line")
    second.press("Delete")
    first.shows_totals("0", "0")
    first.sees("Hand 1: was 30 / 20, now deleted")
    first.press("Leave it so")
    expect(first.find("[data-overruled]")).to_have_count(0)


@pytest.mark.parametrize(
    ("choice", "totals", "deleted"),
    [("counted", ("30", "20"), 1), ("aside", ("35", "20"), 1), ("all", ("65", "40"), 0)],
)
def test_a_clash_is_settled_from_any_phone(phones, choice, totals, deleted):
    first, second = phones
    clash(first, second)
    expect(first.find("[data-rival] .sum td")).to_have_text(["30", "20", "35", "20"])
    first.tap(f"[data-settle={choice}]")
    for phone in phones:
        phone.shows_totals(*totals)
        expect(phone.find("[data-settle]")).to_have_count(0)
        expect(phone.find("#removed")).to_have_count(deleted)


def test_a_double_tap_settles_one_of_two_clashes(api, match, new_phone):
    phone = new_phone(api.key, match)
    with offline(phone):
        for score in (1, 2):
            phone.enter_scores(score, 0)
            api.add(match, scores(10 * score, 0))
    phone.double_tap("[data-settle=aside]")
    phone.sees("Hand 2 was saved differently")
    arrives(phone, lambda: scores_of(api, match) == [1, 20])
    phone.sees("Hand 2 was saved differently")


def test_a_hand_that_gave_way_comes_back_when_the_other_was_undone(api, match, phones):
    first, second = phones
    clash(first, second)
    with offline(second):
        first.press("Undo")
        arrives(first, lambda: scores_of(api, match) == [35])
        second.tap("[data-settle=counted]")
        second.shows_totals("30", "20")
    second.shows_totals("35", "20")
    arrives(second, lambda: not stored(second)["matches"][0].get("unsent"))
    assert scores_of(api, match) == [35]


def test_a_hand_opened_before_the_last_was_undone_and_saved_again_follows_it(api, match, phones):
    first, second = phones
    first.enter_scores(30, 20)
    second.shows_totals("30", "20")
    second.open_entry()
    second.fill_hand({"score": 5}, {"score": 6})
    first.press("Undo")
    first.keys("31")
    first.save()
    second.save()
    arrives(second, lambda: scores_of(api, match) == [31, 5])


def test_a_correction_that_loses_is_pointed_out_and_put_back_by_a_correction(api, match, new_phone):
    api.add(match, scores(30, 20, id="h"))
    phone = new_phone(api.key).go(f"/matches/{match}/hands/h/edit")
    with offline(phone):
        phone.keys("31")
        phone.save()
        api.change("PUT", match, "/hands/h", scores(32, 20))
        visit(phone, "Standings")
    phone.tap("#overruled-elsewhere a")
    phone.shows_totals("32", "20")
    phone.page.reload()
    phone.sees("Hand 1: was 31 / 20, now 32 / 20")
    assert violations(phone) == []
    phone.press("Change it back")
    phone.save()
    phone.shows_totals("31", "20")
    expect(phone.find("[data-overruled]")).to_have_count(0)
    arrives(phone, lambda: scores_of(api, match) == [31])
    phone.tap("summary.line")
    expect(phone.find("[data-earlier] .sum td")).to_have_text(["32", "20", "30", "20"])


def test_a_loss_comes_into_view_on_a_scrolled_sheet(api, new_phone):
    match = api.start(hands=[scores(1, 2, id=f"h{number}") for number in range(12)])
    phone = new_phone(api.key).go(f"/matches/{match}/hands/h1/edit")
    with offline(phone):
        phone.keys("3")
        phone.save()
        phone.find(".dateline").scroll_into_view_if_needed()
        api.change("PUT", match, "/hands/h1", scores(4, 2))
    expect(phone.find("[data-overruled]")).to_be_in_viewport()


def test_lost_changes_to_the_group_are_pointed_out_and_put_back(api, match, new_phone):
    def change(phone, rule, value, name):
        visit(phone, "Group")
        phone.page.fill("[name=name]", f"{name}'s")
        phone.press("House rules")
        phone.page.fill(f"[name$={rule}]", value)
        phone.press("Save")
        phone.press("Players")
        phone.press("Ali")
        phone.page.fill("[name=name]", name)
        phone.press("Save")
        phone.sees("Tap a name")

    def details():
        group = api.export()
        rules = group["rules"]
        return group["name"], rules["target"], rules["raised_above"], group["players"][0]

    first, second = (new_phone(api.key, match) for _ in range(2))
    with offline(first):
        change(first, "target", "300", "Ali A.")
        change(second, "raised_above", "150", "Ali B.")
        arrives(second, lambda: details() == ("Ali B.'s", 260, 150, "Ali B."))
    for line in ("was 300, now 260", "was Ali A., now Ali B.", "was Ali A.'s, now Ali B.'s"):
        first.sees(line)
    ways_back = first.page.get_by_role("link", name="Change it back")
    for left in (2, 1, 0):
        ways_back.first.tap()
        expect(ways_back).to_have_count(left)
        first.press("Save")
        first.sees("The change is saved.")
    arrives(first, lambda: details() == ("Ali A.'s", 300, 150, "Ali A."))
    expect(first.find("[data-overruled]")).to_have_count(0)
    first.press("Undo")
    arrives(first, lambda: details()[3] == "Ali B.")
    second.sees("was Ali B.'s, now Ali A.'s")
    second.press("Leave it so")
    second.page.reload()
    expect(second.loaded().find("[data-overruled]")).to_have_count(0)


def test_a_rematch_tapped_apart_or_on_an_older_screen_is_one_match(api, new_phone):
    won = api.start(hands=[scores(260, 0)])
    first, second, late = (new_phone(api.key, won).loaded() for _ in range(3))
    with offline(second):
        first.press("Rematch")
        second.press("Rematch")
        second.enter_scores(0, 270)
    first.sees("Ayşe won!")
    first.press("Rematch")
    first.enter_scores(7, 8)
    arrives(late, lambda: len(stored(late)["matches"]) == 3)
    late.press("Rematch")
    late.shows_totals("7", "8")
    assert len(api.call("GET", "/matches").json["matches"]) == 3


def test_a_watcher_cannot_write_and_follows_a_match_that_is_deleted_and_restored(
    api, match, phones, new_phone
):
    watcher, owner = new_phone(api.watch_key, match).loaded(), phones[0].loaded()
    watcher.sees("Watching")
    expect(watcher.find("[data-entry]")).to_have_count(0)
    more(owner, "Match settings")
    owner.press("Delete the match")
    watcher.sees("This match is not here.")
    owner.press("Restore")
    owner.enter_scores(1, 2)
    watcher.shows_totals("1", "2")
    watcher.go(f"/matches/{match}/hands/new").sees("This link is for watching.")


def test_forgetting_a_group_warns_of_unsent_hands_and_removes_its_data(api, match, new_phone):
    phone = new_phone(api.key, match)
    phone.page.route("**/sync/matches?*", lambda route: route.abort())
    phone.enter_scores(1, 2)
    phone.open_entry()
    phone.keys("4")
    phone.go("/group/links").loaded().press("Forget the group on this phone")
    for answer in ("Cancel", "Forget it anyway"):
        assert len(stored(phone)["matches"]) == 1
        phone.press("Yes, forget it")
        phone.sees("If you forget “Cuma” now")
        phone.press(answer)
    phone.sees("Start the match")
    assert not any(stored(phone).values())
    assert "draft" not in phone.page.evaluate("Object.keys(localStorage).join()")


def test_a_substitution_that_lost_cannot_be_undone(api, new_phone):
    match = api.start(hands=[scores(50, 20)])
    first, second = (new_phone(api.key, match) for _ in range(2))
    with offline(second):
        substitute(first, "Ali", "Kaan")
        substitute(second, "Ayşe", "Nur")
        second.sees("Nur plays in place of Ayşe")
    told = lambda: [one for one in (first, second) if one.find("[data-overruled]").count()]  # noqa: E731
    (loser,) = arrives(second, told)
    expect(loser.find("#latest")).to_have_count(0)
