"""The app in the test's own process. Building one takes longer than most tests, so they share."""

import pytest
from sqlalchemy import text

from scorekeeper import create_app
from scorekeeper.store.tables import Base, db


def _new_app(data, **overrides):
    return create_app({"DATA": data, "TESTING": True} | overrides)


def _close(app):
    with app.app_context():
        db.engine.dispose()


def _emptied(app):
    """As after a first start: no rows, and the next group is number 1."""
    tables = [table.name for table in reversed(Base.metadata.sorted_tables)]
    with app.app_context(), db.engine.begin() as connection:
        if connection.dialect.name == "sqlite":
            for table in (*tables, "sqlite_sequence"):
                connection.execute(text(f"DELETE FROM {table}"))
        else:
            connection.execute(text(f"TRUNCATE {', '.join(tables)} RESTART IDENTITY"))
    return app


@pytest.fixture(scope="session")
def shared_sqlite_app(tmp_path_factory):
    app = _new_app(tmp_path_factory.mktemp("sqlite"))
    yield app
    _close(app)


@pytest.fixture(scope="session")
def shared_postgres_app(tmp_path_factory, postgres):
    app = _new_app(tmp_path_factory.mktemp("postgres"), DATABASE_URL=postgres.new_database())
    yield app
    _close(app)


@pytest.fixture
def app(shared_sqlite_app):
    return _emptied(shared_sqlite_app)


@pytest.fixture(params=["sqlite", "postgres"])
def either_app(request):
    """Runs a test on both databases."""
    return _emptied(request.getfixturevalue(f"shared_{request.param}_app"))


@pytest.fixture
def make_app(tmp_path):
    """Starts an app in the test's data folder, with any settings."""
    apps = []

    def make(**overrides):
        apps.append(_new_app(tmp_path / "data", **overrides))
        return apps[-1]

    yield make
    for app in apps:
        _close(app)


@pytest.fixture
def own_app(make_app, migrated_data):
    """For a test that touches the app's files or settings."""
    return make_app(DATA=migrated_data)


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    """Runs a test on both databases, for apps that it starts. Empty for the default SQLite file."""
    return request.getfixturevalue("postgres_url") if request.param == "postgres" else ""
