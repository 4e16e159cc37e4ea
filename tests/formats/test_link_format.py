"""A link is the group export that the manual says it is, for good, and fits a chat."""

import hashlib
import json
import string
import zlib
from datetime import UTC, datetime
from pathlib import Path
from random import Random

import pytest

from scorekeeper import sample
from scorekeeper.formats.match_file import write_match
from scorekeeper.rules import plain_number

FROZEN = sorted((Path(__file__).parents[1] / "storage/releases").glob("*/link.txt"))
DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
# The standings, the invitation and the address.
AROUND_THE_PAYLOAD = 400


@pytest.fixture
def dictionary(node):
    return node.call("formats/link-dictionary", "DICTIONARY").encode()


def unpacked(payload, dictionary):
    """By docs/formats.md, with nothing of the app's but the dictionary."""
    assert payload[0] == "1"
    number = 0
    for digit in payload[1:].replace("-", ""):
        number = number * 62 + DIGITS.index(digit)
    spelt = f"{number:x}"
    packed = bytes.fromhex(spelt[9:])
    assert spelt[:9] == f"1{hashlib.sha256(packed).hexdigest()[:8]}"
    return zlib.decompressobj(-15, dictionary).decompress(packed).decode()


def test_the_dictionary_never_changes(dictionary):
    assert hashlib.sha256(dictionary).hexdigest()[:16] == "559f9dc1b8e87576"


@pytest.mark.parametrize("path", FROZEN, ids=lambda path: path.parent.name)
def test_a_released_link_opens_whole(node, api, dictionary, path):
    (payload,) = node.call("formats/pasted", "linksIn", path.read_text("utf-8"))
    expected = json.loads(path.with_suffix(".json").read_bytes())
    assert json.loads(unpacked(payload, dictionary)[len("2026-12-18") :]) == expected
    notes = expected.pop("link", {})
    assert node.call("../../tests/js/links", "notesIn", payload) == notes
    assert json.loads(node.call("../../tests/js/links", "exportIn", payload)) == expected
    assert len(api.call("POST", "/import", expected).json["added"]) >= len(expected["matches"])


def test_an_evening_of_four_matches_takes_at_most_2500_characters(node):
    random = Random(20)
    matches = [write_match(match) for match in sample.season(100, datetime(2027, 1, 1, tzinfo=UTC))]
    for match in matches:
        for part in (match, *match["hands"]):
            # As unlike one another as a phone's ids are.
            part["id"] = "0mzw" + "".join(random.choices(DIGITS[:36].lower(), k=5))
            part["id"] += random.randbytes(6).hex()
    for at in range(0, len(matches), 4):
        document = json.dumps({"matches": matches[at : at + 4]}, default=plain_number)
        payload = node.call("../../tests/js/links", "linkOf", document, "2026-12-18")
        assert len(payload) + AROUND_THE_PAYLOAD <= 2500
