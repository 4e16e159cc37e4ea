"""Spares each new app the compiling of its templates and the making of its tables."""

import shutil

import pytest
from flask import Flask
from jinja2 import BytecodeCache

from scorekeeper import create_app
from scorekeeper.storage.database import DEFAULT_FILE, close_database
from scorekeeper.store.tables import db


class _InMemory(BytecodeCache):
    def __init__(self):
        self._compiled = {}

    def load_bytecode(self, bucket):
        bucket.code = self._compiled.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket):
        self._compiled[bucket.key, bucket.checksum] = bucket.code


def share_compiled_templates():
    Flask.jinja_options = {"bytecode_cache": _InMemory()}


def pytest_configure():
    share_compiled_templates()


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    folder = tmp_path_factory.mktemp("empty")
    with create_app({"DATA": folder}).app_context():
        close_database(db.engine)
    return folder / DEFAULT_FILE


@pytest.fixture
def migrated_data(tmp_path, empty_database):
    """The test's data folder, with the database that a first start would have made."""
    folder = tmp_path / "data"
    if not folder.exists():
        folder.mkdir(mode=0o700)
        shutil.copy(empty_database, folder)
    return folder
