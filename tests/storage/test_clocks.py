"""A wrong clock loses nothing."""

from datetime import date, timedelta

import pytest

from scorekeeper.cli.housekeeping import tidy_up
from scorekeeper.storage import rotation
from scorekeeper.store import groups
from scorekeeper.store.groups import delete_group, recover_group
from scorekeeper.store.tables import Group, db, utc_now
from tests.support.clients import Api, scores


@pytest.fixture
def tidy_on(make_app, database_url, monkeypatch):
    """Does the chores with the clock so many days ahead. Says whether the deleted group is left."""

    def tidy(*days):
        for ahead in days:
            monkeypatch.setattr(groups, "utc_now", lambda ahead=ahead: now + timedelta(ahead))
            groups.purge_deleted_groups()
        db.session.expunge_all()
        return db.session.get(Group, 1) is not None

    now, app = utc_now(), make_app(DATABASE_URL=database_url)
    Api(app.test_client()).start(hands=[scores(1, 2)])
    with app.app_context():
        delete_group(db.session.get(Group, 1))
        yield tidy


def test_a_clock_that_leaps_purges_nothing_early(tidy_on):
    assert tidy_on(31, 31, 3650, 0, -3650, 31)


def test_a_deleted_group_goes_after_30_days_even_if_the_clock_once_leapt(tidy_on):
    assert tidy_on(3650, *range(30))
    assert not tidy_on(31)


def test_a_group_deleted_again_gets_its_30_days_again(tidy_on):
    assert tidy_on(*range(30))
    recover_group(db.session.get(Group, 1))
    delete_group(db.session.get(Group, 1))
    assert tidy_on(61, 62)


@pytest.fixture
def back_up_on(make_app, database_url, monkeypatch):
    """Does the chores on a day of January 2030, and gives the days that have backups."""
    app = make_app(DATABASE_URL=database_url, BACKUPS_KEPT=3)
    api = Api(app.test_client())
    api.start(id="m", rules={"target": 9999})

    def back_up(day, played=True):
        if played:
            api.add("m", scores(1, 2))
        eve = date(2029, 12, 31)
        monkeypatch.setattr(rotation, "_today", lambda: str(eve + timedelta(day)))
        with app.app_context():
            tidy_up()
        names = sorted(file.stem for file in app.config["BACKUP_FOLDER"].glob("daily-*"))
        return [(date.fromisoformat(name.removeprefix("daily-")) - eve).days for name in names]

    assert [back_up(day) for day in (1, 2, 3, 4)][-1] == [2, 3, 4]
    return back_up


def test_a_fast_clock_pushes_out_no_older_state_and_no_later_backup(back_up_on):
    assert [back_up_on(day, played=False) for day in (35, 400, 900)][-1] == [2, 3, 900]
    assert [back_up_on(day) for day in (5, 6)][-1] == [3, 5, 6, 900]


def test_a_slow_clock_prunes_neither_its_own_backup_nor_the_others(back_up_on):
    assert back_up_on(-9000) == [-9000, 2, 3, 4]
