import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from scorekeeper import create_app
from scorekeeper.store.tables import db
from tests.support.clients import Api, Visitor

pytest_plugins = [
    f"tests.support.{name}"
    for name in ("skips", "head_start", "servers", "postgres", "nginx", "node", "copies")
]

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A developer's own settings must never point a test at their real data.
for name in [name for name in os.environ if name.startswith("SCOREKEEPER_")]:
    del os.environ[name]
os.environ["LC_ALL"] = "C.UTF-8"
# Otherwise each of some two hundred servers would compile the package again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_collection_modifyitems(items):
    """Started last, a long test would leave the other cores idle."""
    items.sort(key=lambda item: item.get_closest_marker("long") is None)


def pytest_collection_finish():
    """What is loaded by now lives for good, so the collector need not keep walking it."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def user_data_apart(tmp_path_factory):
    """No test, nor any process that it starts, may write into the developer's own data folder."""
    with pytest.MonkeyPatch.context() as patch:
        for name in ("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
            patch.setenv(name, str(tmp_path_factory.mktemp("user-data")))
        yield


@pytest.fixture
def make_app(tmp_path):
    apps = []

    def make(**overrides):
        apps.append(create_app({"DATA": tmp_path / "data", "TESTING": True, **overrides}))
        return apps[-1]

    yield make
    for app in apps:
        with app.app_context():
            db.engine.dispose()


@pytest.fixture
def app(make_app, migrated_data):
    return make_app(DATA=migrated_data)


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    """Runs a test on both databases. Empty for the default SQLite file."""
    return request.getfixturevalue("postgres_url") if request.param == "postgres" else ""


@pytest.fixture
def api(app):
    return Api(app.test_client())


@pytest.fixture
def member(app, api):
    return Visitor(app, api.key)
