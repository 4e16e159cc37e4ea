"""What a chat shows under a link to the pocket edition."""

import re

import pytest
from click.testing import CliRunner

from scorekeeper.cli import main

ADDRESS = "https://friends.test/kanasta/"


def write_site(folder, *options):
    return CliRunner().invoke(main, ["site", str(folder), *options])


@pytest.mark.parametrize("given", [None, ADDRESS, ADDRESS[:-1], f"{ADDRESS}index.html"])
def test_the_page_names_the_app_and_a_picture_that_the_site_has(tmp_path, given):
    assert write_site(tmp_path, *(["--url", given] if given else [])).exit_code == 0
    page = (tmp_path / "index.html").read_text(encoding="utf-8")
    tags = dict(re.findall(r'property="og:(\w+)" content="([^"]+)"', page))
    assert tags["title"] == "Kanasta"
    assert "yazboz" in tags["description"]
    assert tags["image"].startswith(ADDRESS) == bool(given)
    assert (tmp_path / tags["image"].removeprefix(ADDRESS)).read_bytes().startswith(b"\x89PNG")


def test_half_an_address_is_refused_before_anything_is_written(tmp_path):
    result = write_site(tmp_path, "--url", "friends.test")
    assert result.exit_code == 1
    assert "whole address" in result.output
    assert not list(tmp_path.iterdir())
