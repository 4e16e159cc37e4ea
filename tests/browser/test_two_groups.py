"""A phone that is in two groups."""

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from scorekeeper.cli import main
from scorekeeper.store import groups
from scorekeeper.store.tables import Group, db
from tests.browser.table import arrives, stored, visit
from tests.support.clients import THREE, scores


@pytest.fixture
def command(server):
    def run(*words):
        done = CliRunner().invoke(main, [*map(str, words), "--data", str(server.data)])
        assert done.exit_code == 0, done.output

    return run


def another_group(server, api, name):
    return server.api(api.call("POST", "/groups", {"name": name}).json["key"])


def test_the_group_that_is_not_open_is_followed_through_a_restore_and_a_recovery(
    server, api, new_phone, command, make_app, tmp_path
):
    other = another_group(server, api, "Pazar")
    command("backup", tmp_path / "copy")
    older = other.start(hands=[scores(1, 2)])
    phone = new_phone(other.key, older).loaded()
    phone.go(f"/join/{api.key}").loaded()
    newer = other.start(hands=[scores(3, 4)])
    arrives(phone, lambda: len(stored(phone)["matches"]) == 2)
    command("restore", tmp_path / "copy")
    arrives(phone, lambda: len(other.export()["matches"]) == 2)
    assert (other.totals(older), other.totals(newer)) == ([1, 2], [3, 4])

    with make_app().app_context():
        groups.delete_group(db.session.get(Group, 2))
    phone.sees("Pazar: The group was deleted.")
    command("groups", "--recover", 2)
    expect(phone.page.get_by_text("The group was deleted.")).to_have_count(0, timeout=15_000)


def test_two_groups_with_one_number_and_one_name_are_told_apart(
    server, api, new_phone, command, tmp_path
):
    command("backup", tmp_path / "copy")
    first = another_group(server, api, "Pazar")
    phone = new_phone(first.key, first.start(["Ece", "Oya"])).loaded()
    command("restore", tmp_path / "copy")
    second = another_group(server, api, "Pazar")
    second.start(THREE)
    phone.go(f"/join/{second.key}").loaded()
    assert [group["id"] for group in stored(phone)["groups"]] == [2, 2]

    for name in ("Ece", THREE[0]):
        visit(phone, "Group")
        phone.page.get_by_role("link", name="Switch to Pazar").filter(has_text=name).tap()
        expect(phone.page.get_by_role("heading", level=1)).to_have_text("Kanasta")
        expect(phone.page.get_by_role("link", name=name)).to_have_count(1)
        phone.page.reload()
        expect(phone.loaded().page.get_by_role("link", name=name)).to_have_count(1)
    for _ in range(2):
        phone.page.go_back()
    expect(phone.page.get_by_role("link", name="Ece")).to_have_count(1)
    for _ in range(2):
        phone.page.go_forward()
    expect(phone.page.get_by_role("link", name=THREE[0])).to_have_count(1)
    phone.go("/group/links").press("Delete the group")
    phone.sees("Every match of “Pazar” goes")
