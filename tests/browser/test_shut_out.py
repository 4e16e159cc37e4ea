"""A phone that the server no longer lets in."""

import json
import re

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect
from sqlalchemy import select

from scorekeeper.cli import main
from scorekeeper.store import groups
from scorekeeper.store.tables import Group, db
from tests.browser.table import arrives, still_unsent, stored, violations, visit
from tests.support.clients import scores


@pytest.fixture
def on_the_server(server, make_app):
    def change(action=lambda _: None):
        """Acts on the first group, and gives every group's key."""
        with make_app().app_context():
            everyone = db.session.scalars(select(Group).order_by(Group.id)).all()
            action(everyone[0])
            return [group.key for group in everyone]

    return change


def test_a_replaced_link_is_named_and_a_new_one_lets_the_open_page_in(
    server, api, new_phone, on_the_server
):
    match = api.start(hands=[scores(1, 2)])
    phone = new_phone(api.key, match).loaded()
    phone.page.close()
    (key,) = on_the_server(lambda group: groups.replace_key(group, watch=False))
    watch_keys = []
    on_the_server(lambda group: watch_keys.append(group.watch_key))
    phone.new_tab()
    phone.go("/").sees("The group's link was replaced.")
    phone.tap(".match")
    phone.enter_scores(10, 20)
    assert violations(phone) == []

    follow = "link => fetch(link).then(reply => reply.ok)"
    assert not phone.page.evaluate(follow, f"/join/{api.watch_key}")
    assert phone.page.evaluate(follow, f"/join/{watch_keys[0]}")
    expect(phone.find("#unsent")).to_be_visible()
    phone.shows_totals("11", "22")
    visit(phone, "Group")
    expect(phone.find("#copies :is(a, button, label)")).to_have_text(["Save or send a copy"])
    assert phone.page.evaluate(follow, f"/join/{key}")
    arrives(phone, lambda: server.api(key).totals(match) == [11, 22])
    expect(phone.find("#unsent, #link-locked")).to_have_count(0)
    assert on_the_server() == [key]


def test_a_lost_cookie_is_named_and_the_matches_stay(api, new_phone):
    phone = new_phone(api.key, api.start(hands=[scores(1, 2)])).loaded()
    phone.context.clear_cookies()
    phone.sees("This phone has lost the group's link.")
    phone.shows_totals("1", "2")
    expect(phone.go("/stats").find(".match")).to_have_count(1)
    phone.press("Group")
    expect(phone.find("#our-group a")).to_have_text(["Players", "House rules"])


def test_a_deleted_groups_matches_are_saved_and_start_a_new_group(
    server, api, new_phone, on_the_server
):
    match = api.start(hands=[scores(1, 2)])
    phone = new_phone(api.key, match).loaded()
    on_the_server(groups.delete_group)
    phone.sees("The group was deleted.")
    expect(phone.find("[data-entry]")).to_have_count(0)
    phone.press("What now?")
    with phone.page.expect_download() as download:
        phone.press("Save or send a copy")
    assert len(json.loads(download.value.path().read_bytes())["matches"]) == 1
    phone.sees("Saved among")

    phone.press("What now?")
    phone.press("Start a new group with them")
    expect(phone.page).to_have_url(re.compile(r"/matches$"))
    arrives(phone, lambda: not still_unsent(phone))
    again = server.api(on_the_server()[1])
    assert (again.totals(match), again.export()["name"]) == ([1, 2], "Cuma")
    assert [group["id"] for group in stored(phone)["groups"]] == [2]
    expect(phone.find("[data-shut-out]")).to_have_count(0)


def test_a_group_that_a_restore_took_away_is_named_and_can_be_forgotten(
    server, api, new_phone, tmp_path
):
    def command(name):
        CliRunner().invoke(main, [name, str(tmp_path / "copy"), "--data", str(server.data)])

    match = api.start()
    command("backup")
    newer = server.api(api.call("POST", "/groups", {"name": "Pazar"}).json["key"])
    phone = new_phone(newer.key, newer.start()).loaded()
    phone.go(f"/join/{api.key}?match={match}").loaded()
    # An open page might hear of it first, and then it is no news to the next.
    phone.page.goto("about:blank")
    command("restore")
    phone.go("/").sees("Pazar: This server does not know the group.")
    phone.press("What now?")
    phone.press("Forget the group on this phone")
    phone.sees("The matches of “Pazar” go from this phone.")
    phone.press("Yes, forget it")
    expect(phone.find("#group-name")).to_have_text("Cuma")
    expect(phone.find("[data-shut-out]")).to_have_count(0)
    assert [len(stored(phone)[name]) for name in ("groups", "matches")] == [1, 1]
