import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from scorekeeper.models import Base, db
from scorekeeper.storage import StorageError, database
from tests.support.clients import Api, Visitor, scores

# One folder for each release. Never regenerate one: they stand for people's real data.
RELEASES = sorted((Path(__file__).parent / "releases").iterdir())
NEXT_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "next", "{head}"

def upgrade():
    with op.batch_alter_table("matches", recreate="always") as table:
        table.add_column(sa.Column("venue", sa.String()))
    {then}
"""


def as_first_exported(export):
    """Without the rematch links and twins that the first release stored but did not export."""
    for match in export["matches"]:
        history = match.pop("history", {})
        if kept := {name: history[name] for name in history.keys() - {"rematch", "hands"}}:
            match["history"] = kept
    return export


def league(api):
    """Each player's matches, wins, and rubiks given and gone."""
    lines = api.call("GET", "/league").json
    return lines


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_a_released_database_and_export_open_whole(make_app, tmp_path, release):
    (tmp_path / "data").mkdir()
    shutil.copyfile(release / "database.sqlite3", tmp_path / "data/scorekeeper.sqlite3")
    export = json.loads((release / "export.json").read_bytes())
    facts = json.loads((release / "standings.json").read_bytes())
    app = make_app()
    stored, imported = Api(app.test_client(), facts["key"]), Api(app.test_client())
    imported.call("POST", "/import", export)
    for api in (stored, imported):
        for match_id, standing in facts["standings"].items():
            assert api.read(match_id)["standing"] == standing
        assert league(Visitor(app, api.key)) == set(facts["league"][1:])
    assert imported.export() == export
    exported = stored.export()
    assert (as_first_exported(exported) if release.name == "1.0.0" else exported) == export


def test_the_migrations_build_the_schema_that_the_models_describe(make_app, database_url):
    with make_app(DATABASE_URL=database_url).app_context(), db.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    def install(then="pass"):
        folder = shutil.copytree(database.MIGRATIONS, tmp_path / "migrations")
        head = sorted((folder / "versions").glob("*.py"))[-1].name.partition("_")[0]
        (folder / "versions/next.py").write_text(NEXT_MIGRATION.format(head=head, then=then))
        monkeypatch.setattr(database, "MIGRATIONS", folder)

    return install


def test_a_migration_is_backed_up_first_and_keeps_child_rows(make_app, api, next_release, tmp_path):
    api.start(id="m", hands=[scores(1, 2)])
    next_release()
    assert Api(make_app().test_client(), api.key).totals("m") == [1, 2]
    assert len(list((tmp_path / "data/backups").glob("before-migration-*"))) == 1


def test_a_migration_that_orphans_rows_is_undone(make_app, api, next_release):
    api.start(id="m", hands=[scores(1, 2)])
    next_release('op.execute("DELETE FROM matches")')
    with pytest.raises(StorageError, match="undone"):
        make_app()
    assert api.totals("m") == [1, 2]


def test_a_database_from_a_newer_release_is_refused_untouched(make_app, tmp_path):
    (tmp_path / "data").mkdir()
    file = shutil.copyfile(RELEASES[-1] / "database.sqlite3", tmp_path / "data/scorekeeper.sqlite3")
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = 'future'")
    before = file.read_bytes()
    with pytest.raises(StorageError, match="newer release"):
        make_app()
    assert file.read_bytes() == before
