import pytest
from click.testing import CliRunner

from scorekeeper.cli import main


@pytest.fixture
def app(own_app):
    return own_app


@pytest.fixture
def run():
    def invoke(*arguments, stdin=None):
        return CliRunner().invoke(main, [*map(str, arguments)], stdin, catch_exceptions=False)

    return invoke
