"""The pocket edition on a plain file server, and the ways matches leave and reach a phone."""

import json
import re

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from scorekeeper.cli import main
from tests.support.static_host import StaticHost

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 15_0 like Mac OS X) Version/15.0 Safari/604.1"


def write_site(folder):
    return CliRunner().invoke(main, ["site", str(folder)])


@pytest.fixture
def folder(tmp_path):
    assert write_site(tmp_path / "www/oyun/kanasta").exit_code == 0
    return tmp_path / "www/oyun/kanasta"


@pytest.fixture
def host(folder):
    running = StaticHost(folder.parents[1])
    yield running
    running.stop()


@pytest.fixture
def site(host):
    return f"{host.url}/oyun/kanasta"


def saved_copy(phone):
    with phone.page.expect_download() as download:
        phone.tap("[data-act=save-copy]")
    return json.loads(download.value.path().read_bytes())


def open_copy(phone, document, name="kanasta.json"):
    """As far as the page that lists what it would change."""
    content = document if isinstance(document, bytes) else json.dumps(document).encode()
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    phone.go("/#/group").page.set_input_files("[type=file]", file)


def take(phone):
    phone.tap("[data-act=take-link]:enabled")
    expect(phone.find("#review")).to_have_count(0)


def link_in(message):
    return re.search(r"https?://\S+", message)[0]


def paste(phone, message):
    phone.find("textarea[name=link]").fill(message)
    phone.press("Open the link")
