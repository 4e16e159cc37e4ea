import pytest
from playwright.sync_api import expect

from tests.support.clients import scores


@pytest.fixture
def match(api):
    return api.start()


@pytest.fixture
def phones(api, match, new_phone):
    return new_phone(api.key, match), new_phone(api.key, match)


def test_a_scanned_phone_lands_in_the_match_and_sees_changes_live(api, match, new_phone):
    first, second = new_phone(api.key, match), new_phone()
    first.press("Add a phone")
    expect(first.find("svg.qr")).to_be_visible()
    second.page.goto(first.page.input_value("#link"))
    assert second.page.url.endswith(f"/matches/{match}")
    table = new_phone(api.watch_key).go(f"/matches/{match}/table")
    first.go(f"/matches/{match}").enter_scores(105, 20)
    second.shows_totals("105", "20")
    expect(table.find(".seat-1 strong")).to_have_text(["105", "20"])

    second.tap("summary.line")
    api.change("PUT", match, f"/hands/{api.hands(match)[0]['id']}", scores(50, 20))
    second.shows_totals("50", "20")
    second.sees("it said")
    expect(second.page.locator("#announcer")).to_have_text("Ali 50 Ayşe 20")


def test_polling_pauses_while_hidden_and_catches_up_on_waking(api, match, new_phone):
    phone = new_phone(api.key)
    phone.page.clock.install(time=0)
    phone.page.clock.pause_at(1)
    phone.go(f"/matches/{match}")
    polls = []
    phone.page.on("request", lambda request: "/live" in request.url and polls.append(request))
    hide = """hidden => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    phone.page.evaluate(hide, True)
    api.add(match, scores(1, 2))
    phone.page.clock.run_for(60_000)
    assert polls == []
    phone.page.evaluate(hide, False)
    phone.shows_totals("1", "2")
    api.add(match, scores(1, 2))
    phone.page.clock.run_for(1_500)
    phone.shows_totals("2", "4")


def test_the_same_hand_from_two_phones_counts_once_and_typing_is_undisturbed(api, match, phones):
    first, second = phones
    second.open_entry()
    second.fill_hand({"score": 30}, {"score": 2})
    first.enter_scores(30, 20)
    second.sees("Hand 1 was saved on another phone: Ali +30, Ayşe +20")
    second.keys("0")
    second.save()
    second.sees("It counts once.")
    assert api.totals(match) == [30, 20]


@pytest.mark.parametrize(
    ("choice", "totals"),
    [
        ("[data-settle=theirs]", ("30", "20")),
        ("[data-settle=mine]", ("35", "20")),
        ("[data-settle=next]", ("65", "40")),
    ],
)
def test_when_two_phones_differ_the_second_sees_both_and_chooses(phones, choice, totals):
    first, second = phones
    second.open_entry()
    first.enter_scores(30, 20)
    second.fill_hand({"score": 35}, {"score": 20})
    second.save()
    expect(second.find(".theirs")).to_contain_text("Ali: +30")
    expect(second.find(".mine")).to_contain_text("Ali: +35")
    second.tap(choice)
    expect(second.find("#sheet")).to_be_visible()
    for phone in phones:
        phone.shows_totals(*totals)


def test_a_stale_correction_is_shown_beside_the_newer_one(api, match, new_phone):
    api.add(match, scores(30, 20, id="h"))
    phone = new_phone(api.key).go(f"/matches/{match}/hands/h/edit")
    phone.keys("31")
    api.change("PUT", match, "/hands/h", scores(32, 20))
    phone.save()
    expect(phone.find(".theirs")).to_contain_text("Ali: +32")
    assert api.totals(match) == [32, 20]
    phone.press("Use mine instead")
    expect(phone.find("#sheet .tile-total")).to_have_text(["31", "20"])


def test_an_old_draft_is_not_taken_for_the_next_hand(api, match, new_phone):
    phone = new_phone(api.key, match)
    phone.open_entry()
    phone.keys("12")
    api.add(match, scores(30, 20))
    phone.page.reload()
    phone.press("Start again")
    expect(phone.field("a", "table")).to_have_value("")
    phone.sees("Hand 2")


def test_a_watcher_sees_but_cannot_write(api, match, new_phone):
    watcher = new_phone(api.watch_key, match)
    watcher.sees("Watching")
    expect(watcher.find("[data-entry]")).to_have_count(0)
    watcher.go(f"/matches/{match}/hands/new").sees("This link is for watching.")
    status = watcher.page.evaluate("""async () => {
      const { token } = await (await fetch("/offline/token")).json();
      const body = new URLSearchParams({ csrf_token: token, "a-score": 1, "b-score": 1 });
      return (await fetch(location.href, { method: "POST", body })).status;
    }""")
    assert (status, api.hands(match)) == (403, [])


def test_a_replaced_link_locks_out_the_other_phone_which_keeps_its_hand(match, phones):
    owner, other = phones
    other.open_entry()
    other.fill_hand({"score": 30}, {"score": 20})
    owner.press("Group")
    for label in ("Can enter hands", "Replace this link", "Yes, replace it"):
        owner.press(label)
    owner.sees("The link is replaced.")
    other.save()
    other.sees("This phone can no longer reach the match.")
    other.sees("Hands waiting to be sent: 1")
    requests = []
    other.page.on("request", lambda request: requests.append(request.url))
    other.page.wait_for_timeout(2500)
    assert requests == []

    other.page.goto(owner.page.input_value("#full-link"))
    owner.go(f"/matches/{match}").shows_totals("30", "20")
