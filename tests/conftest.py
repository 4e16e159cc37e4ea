import gc
import os
import time
from datetime import UTC, datetime

import pytest
from hypothesis import HealthCheck, settings

from tests.support.clients import Api, Visitor

pytest_plugins = [
    f"tests.support.{name}"
    for name in ("skips", "head_start", "apps", "servers", "postgres", "nginx", "node", "copies")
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
# Otherwise each server would compile the package again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# It is always day where the tests run, so none sees the date change, or an evening end at dawn.
if hasattr(time, "tzset"):
    os.environ["TZ"] = "UTC" if 7 <= datetime.now(UTC).hour < 23 else "Etc/GMT-12"
    time.tzset()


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
def api(app):
    return Api(app.test_client())


@pytest.fixture
def member(app, api):
    return Visitor(app, api.key)
