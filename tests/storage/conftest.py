import pytest
from click.testing import CliRunner

from scorekeeper.cli import main


@pytest.fixture
def app(own_app):
    return own_app


@pytest.fixture
def run(tmp_path):
    def invoke(*arguments, url="", data=tmp_path / "data"):
        words = [*map(str, arguments), "--data", str(data)]
        settings = {"SCOREKEEPER_DATABASE_URL": url}
        return CliRunner().invoke(main, words, env=settings, catch_exceptions=False)

    return invoke
