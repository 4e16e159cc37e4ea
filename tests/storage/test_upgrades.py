import json
import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from datetime import datetime
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from sqlalchemy import MetaData, create_engine, func, make_url, select

from scorekeeper.ledger.order import id_order
from scorekeeper.storage import StorageError, database
from scorekeeper.store.groups import group_with_key
from scorekeeper.store.league import League
from scorekeeper.store.tables import Base, db
from tests.ledger.replicas import without_ids
from tests.stats.in_the_app import AppFigures
from tests.support.clients import Api, scores
from tests.support.phone_edits import GROUPS
from tests.support.servers import COMMAND, ROOT

# One folder for each release. Never regenerate one: they stand for people's real data.
RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("releases/*/export.json"))
TENTH = Decimal("0.1")
NEXT_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "next", "{head}"

def upgrade():
    with op.batch_alter_table("groups", recreate="{recreate}") as table:
        table.add_column(sa.Column("venue", sa.String()))
    {then}
"""


def released_export(release):
    """With its matches of one moment by their ids, where the release went by their arrival."""
    export = json.loads((release / "export.json").read_bytes())
    export["matches"].sort(
        key=lambda one: (datetime.fromisoformat(one["started"]), id_order(one["id"]))
    )
    return export


def as_first_exported(export):
    """Without the rematch links and twins that the first release stored but did not export."""
    for match in export["matches"]:
        history = match.pop("history", {})
        if kept := {name: history[name] for name in history.keys() - {"rematch", "hands"}}:
            match["history"] = kept
    return export


def league(app, api, node):
    """The first release's league table: matches, wins, rubiks given and gone, the average hand."""
    with app.app_context():
        table = League(group_with_key(api.key))
    gone = {table.names[line.members[0]]: line.rubiks_suffered for line in table.players()}
    in_app = AppFigures(app, node)
    for line in api.call("GET", "/league").json["league"]:
        name, given = line["player"], line["points"] - line["won"]
        sums, shown = in_app("playerFigures", name)["sums"], "–"
        if sums["hands"]:
            shown = (Decimal(sums["points"]) / sums["hands"]).quantize(TENTH, ROUND_HALF_UP)
        yield f"{name} {line['played']} {line['won']} {given} {gone[name]} {shown}"


def install(release, tmp_path):
    (tmp_path / "data").mkdir()
    return shutil.copyfile(release / "database.sqlite3", tmp_path / "data/scorekeeper.sqlite3")


def install_on_postgres(file, url):
    """The release's schema and rows, as it would have stored them there."""
    source, target = create_engine(f"sqlite:///{file}"), database.new_engine(make_url(url))
    with source.connect() as rows:
        config = Config()
        config.set_main_option("script_location", str(database.MIGRATIONS))
        config.attributes["engine"] = target
        command.upgrade(config, database.known_revision(rows))
        (old := MetaData()).reflect(source)
        (new := MetaData()).reflect(target)
        with target.begin() as writing:
            for table in new.sorted_tables:
                found = rows.execute(old.tables[table.name].select()).mappings().all()
                if found and table.name != "alembic_version":
                    writing.execute(table.insert(), found)
                if found and "id" in table.c:
                    sequence = func.pg_get_serial_sequence(table.name, "id")
                    writing.execute(select(func.setval(sequence, func.max(table.c.id))))
    for engine in (source, target):
        engine.dispose()


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_a_released_database_and_export_open_whole(make_app, tmp_path, database_url, release, node):
    file = install(release, tmp_path)
    if database_url:
        install_on_postgres(file, database_url)
    export = released_export(release)
    facts = json.loads((release / "standings.json").read_bytes())
    app = make_app(DATABASE_URL=database_url)
    stored, imported = Api(app.test_client(), facts["key"]), Api(app.test_client())
    imported.call("POST", "/import", export)
    for api in (stored, imported):
        for match_id, standing in facts["standings"].items():
            assert api.read(match_id)["standing"] == standing
        assert {*league(app, api, node)} == {*facts["league"][1:]}
    now = (api.export() for api in (imported, stored))
    again, exported = now if "ids" in export.get("history", {}) else map(without_ids, now)
    assert again == export
    assert (as_first_exported(exported) if release.name == "1.0.0" else exported) == export


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_postgres_is_backed_up_as_it_was_before_a_migration(
    postgres_url, next_release, make_app, tmp_path, release
):
    install_on_postgres(file := install(release, tmp_path), postgres_url)
    next_release(recreate="auto")
    make_app(DATABASE_URL=postgres_url)
    (backup,) = (tmp_path / "data/backups").glob("before-migration-*")
    assert rows_of(backup) == rows_of(file)


def test_on_postgres_backup_migrates_nothing_and_restore_backs_up_first(
    run, postgres_url, tmp_path
):
    assert "nothing to back up" in run("backup", tmp_path / "copy", url=postgres_url).stderr
    install_on_postgres(file := install(RELEASES[0], tmp_path), postgres_url)
    run("backup", tmp_path / "copy", url=postgres_url)
    assert run("restore", tmp_path / "copy", url=postgres_url).exit_code == 0
    (backup,) = (tmp_path / "data/backups").glob("before-migration-*")
    assert rows_of(backup) == rows_of(tmp_path / "copy") == rows_of(file)


def test_processes_that_start_together_on_postgres_back_up_once(postgres_url, tmp_path):
    install_on_postgres(file := install(RELEASES[0], tmp_path), postgres_url)
    command = [*COMMAND, "groups", "--add", "Cuma", "--data", tmp_path / "data"]
    environment = os.environ | {"SCOREKEEPER_DATABASE_URL": postgres_url}
    processes = [subprocess.Popen(command, cwd=ROOT, env=environment) for _ in range(2)]
    assert [process.wait() for process in processes] == [0, 0]
    (backup,) = (tmp_path / "data/backups").glob("before-migration-*")
    assert rows_of(backup) == rows_of(file)


def rows_of(file):
    engine = database.file_engine(file)
    (schema := MetaData()).reflect(engine)
    with engine.connect() as connection:
        return {
            name: connection.execute(select(table).order_by(*table.primary_key)).mappings().all()
            for name, table in schema.tables.items()
        }


def test_a_phone_and_its_server_give_a_player_the_same_id(make_app, tmp_path, node):
    with closing(sqlite3.connect(install(RELEASES[1], tmp_path))) as connection, connection:
        connection.execute("UPDATE players SET former_names = '[\"Can\"]' WHERE name = 'Elif'")
    key = json.loads((RELEASES[1] / "standings.json").read_bytes())["key"]
    with make_app().app_context():
        group = group_with_key(key)

        def on_a_phone(formers):
            players = [{"name": name, "short": "", "former": old} for name, old in formers.items()]
            held = {"id": group.id, "uid": group.uid, "players": players}
            upgraded = node.call("device/upgrades/records", "upgraded", held, [])["group"]
            return {one["name"]: one["id"] for one in upgraded["players"]}

        ids = {one.name: one.id for one in group.value.players}
        assert on_a_phone({one.name: one.former for one in group.value.players}) == ids
        # One that last heard of Elif as Can must not take her for the present Can.
        assert on_a_phone({"Can": []})["Can"] not in ids.values()
        # Nor may one that heard of a newcomer called Ayşe take her for the first.
        assert on_a_phone({"Ayşe K.": ["Ayşe"], "Ayşe": []})["Ayşe"] != ids["Ayşe"]


def test_stored_names_that_show_as_nothing_get_a_placeholder(make_app, tmp_path, node):
    release, blanks = RELEASES[0], {"Ali": "\u3164", "Ayşe": "\u2800", "Can": "\ufe0f"}
    with closing(sqlite3.connect(install(release, tmp_path))) as connection, connection:
        connection.executemany("UPDATE players SET name = ?2 WHERE name = ?1", blanks.items())
    text = (release / "export.json").read_text("utf-8")
    for name, blank in blanks.items():
        text = text.replace(f'"{name}"', f'"{blank}"')
    export = json.loads(text) | {"history": {"former_names": {"Elif": ["\u3164\u3164"]}}}
    app, facts = make_app(), json.loads((release / "standings.json").read_bytes())
    stored, imported = Api(app.test_client(), facts["key"]), Api(app.test_client())
    assert imported.call("POST", "/import", export).status_code == 200
    on_phone = node.call(GROUPS, "read", json.dumps(export).encode().hex())
    names = [f"(?){blanks[name]}" if name in blanks else name for name in ("Ali", "Ayşe", "Can")]
    for api in (stored, imported):
        assert {*names} < {*api.export()["players"]}
        for match_id, standing in facts["standings"].items():
            assert api.totals(match_id) == [*standing["totals"].values()]
        assert api.call("POST", "/import", export).json["differs"] == []
        typed = api.call("POST", "/matches", {"players": ["\u3164", "Elif"]})
        assert (typed.status_code, typed.json["code"]) == (422, "bad_players")
    assert [one["name"] for one in on_phone["group"]["players"]] == imported.export()["players"]


def test_the_migrations_build_the_schema_that_the_models_describe(make_app, database_url):
    with make_app(DATABASE_URL=database_url).app_context(), db.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    def install(then="pass", recreate="always"):
        folder = shutil.copytree(database.MIGRATIONS, tmp_path / "migrations")
        head = sorted((folder / "versions").glob("*.py"))[-1].name.partition("_")[0]
        script = NEXT_MIGRATION.format(head=head, then=then, recreate=recreate)
        (folder / "versions/next.py").write_text(script)
        monkeypatch.setattr(database, "MIGRATIONS", folder)

    return install


def test_a_migration_is_backed_up_first_and_keeps_child_rows(make_app, api, next_release, tmp_path):
    api.start(id="m", hands=[scores(1, 2)])
    next_release()
    assert Api(make_app().test_client(), api.key).totals("m") == [1, 2]
    assert len(list((tmp_path / "data/backups").glob("before-migration-*"))) == 1


def test_a_migration_that_orphans_rows_is_undone(make_app, api, next_release):
    api.start(id="m", hands=[scores(1, 2)])
    next_release('op.execute("DELETE FROM groups")')
    with pytest.raises(StorageError, match="undone"):
        make_app()
    assert api.totals("m") == [1, 2]


def test_a_database_from_a_newer_release_is_refused_untouched(make_app, tmp_path):
    file = install(RELEASES[-1], tmp_path)
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = 'future'")
    before = file.read_bytes()
    with pytest.raises(StorageError, match="newer release"):
        make_app()
    assert file.read_bytes() == before
