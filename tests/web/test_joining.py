"""Getting into a group by a pasted link, and staying in it whatever the server's clock says."""

import time

import pytest

from tests.support.clients import Api, Visitor


@pytest.mark.parametrize(
    "pasted",
    [
        "http://localhost/join/{key}",
        " {key}\r\n",
        "[21:03] Ayşe: Kanasta burada 👉 \u200ehttps://kanasta.example/oyun/join/{key}. Gel!",
        "_http://192.168.1.5:8260/join/{key}_",
        "localhost/JOIN/{key}",
        "https://chat.example/?u=https%3A%2F%2Fkanasta.example%2Fjoin%2F{key}&x=1",
        "izlemek için /join/{watch_key} eski /join/old yazmak için /join/{key}",
    ],
)
def test_a_visitor_with_no_group_joins_by_a_pasted_link_or_message(app, api, pasted):
    visitor = Visitor(app)
    link = pasted.format(key=api.key, watch_key=api.watch_key)
    assert visitor.get("/join").press("Join", {"link": link}).group["name"] == "Cuma"
    assert visitor.get("/group/players").status == 200


def test_a_member_joins_a_second_group_at_the_links_match(app, member):
    second = Api(app.test_client())
    second.start(["X", "Y"], id="m")
    link = f"(http://localhost/join/{second.watch_key}?match=m)"
    sheet = member.get("/join").press("Join", {"link": link})
    assert (sheet.path, "Watching" in sheet.text) == ("/matches/m", True)
    assert member.get("/group/links").html.select("a[href='/matches?group=1']")


@pytest.mark.parametrize(
    ("pasted", "message"),
    [
        ("akşam 9'da bizde", "no group's link in this"),
        ("http://localhost/matches/m", "no group's link in this"),
        (f"http://localhost/join/{'x' * 24}.", "no longer works"),
        (f"http://localhost/join/{'x' * 23}.", "cut short"),
        ("http://localhost/join/", "cut short"),
        ("Gel: https://baska.example/join/abc", "another server, baska.example,"),
    ],
)
def test_a_paste_that_opens_nothing_says_why_and_is_kept(app, pasted, message):
    page = Visitor(app).get("/join").press("Join", {"link": pasted})
    assert (message in page.text, page.texts("textarea")) == (True, [pasted])


@pytest.mark.parametrize(
    "after", [".", ")", ").", ",", "!", "_", "-", "*", "/", '"', ">", "…", "”", "%20Gel", "%3F"]
)
def test_a_tapped_link_joins_whatever_the_chat_left_after_it(app, api, after):
    for key, writes in ((api.key, True), (api.watch_key, False)):
        assert Visitor(app).get(f"/join/{key}{after}").group["can_write"] is writes


@pytest.mark.parametrize("after", [".", ")", ").", "!", "…"])
def test_a_tapped_link_leads_to_its_match_whatever_follows(app, api, after):
    api.start(id="m")
    assert Visitor(app).get(f"/join/{api.watch_key}?match=m{after}").path == "/matches/m"


@pytest.mark.parametrize(("kept", "after"), [(23, ""), (23, "."), (10, "…"), (0, "")])
def test_a_tapped_link_that_is_cut_short_is_called_so(app, api, kept, after):
    for key in (api.key, api.watch_key):
        for language, message in (("en", "This link is cut short."), ("tr", "Bu link yarım")):
            page = Visitor(app, language=language).get(f"/join/{key[:kept]}{after}")
            assert (page.status, message in page.text) == (404, True)


def test_a_whole_link_that_opens_nothing_no_longer_works(app):
    assert "no longer works" in Visitor(app).get(f"/join/{'x' * 24}).").text


def test_pasted_keys_count_against_the_limit_on_wrong_ones(make_app):
    page = Visitor(make_app(WRONG_KEYS_PER_HOUR=1)).get("/join")
    assert [page.press("Join", {"link": f"/join/{key}"}).status for key in "ab"] == [404, 429]


def test_a_script_gets_the_invitation_that_its_phone_may_give(app, api, member):
    api.start(id="m")
    for visitor, query, key in (
        (member, "", api.key),
        (member, "?watch=1", api.watch_key),
        (Visitor(app, api.watch_key), "", api.watch_key),
    ):
        path, headers = f"/matches/m/invite{query}", {"Accept": "application/json"}
        answer = visitor.client.get(path, headers=headers).json
        assert answer == {"link": f"http://localhost/join/{key}?match=m"}


def test_leaving_and_deleting_a_group_tell_the_script_to_forget_it(member):
    forms = member.get("/group/links").html.select("form[data-forget]")
    assert [form["action"] for form in forms] == ["/group/leave?group=1", "/group/delete?group=1"]


@pytest.mark.parametrize("seconds", [-10, -400 * 86400, 500 * 86400])
def test_a_wrong_clock_signs_nobody_out_and_spoils_no_form(member, monkeypatch, seconds):
    page, wrong = member.get("/new"), time.time() + seconds
    monkeypatch.setattr(time, "time", lambda: wrong)
    assert page.press("Start the match", {"player-0": "A", "player-1": "B"}).texts("h1") == ["A, B"]


def test_the_phone_counts_the_cookies_life_by_its_own_clock(app, api):
    cookie = app.test_client().get(f"/join/{api.key}").headers["Set-Cookie"]
    assert cookie.endswith(f"; Max-Age={400 * 86400}")
