"""Imports and exports beside other people's writes, and files that are far too full."""

import json
import sqlite3
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sqlalchemy import event

from scorekeeper import limits
from scorekeeper.formats import json_pieces
from scorekeeper.formats.group_file import GroupFile
from scorekeeper.formats.history_reader import FiledCopy
from scorekeeper.formats.json_text import parse_json
from scorekeeper.formats.match_file import read_match
from scorekeeper.rules import Refused
from scorekeeper.store import imports
from scorekeeper.store.groups import group_with_key
from scorekeeper.store.imports import import_file
from scorekeeper.store.lists import export_json
from scorekeeper.store.tables import db
from scorekeeper.web import downloads
from tests.support.clients import THREE, TWO, Api, scores

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text('ş"\\a🃏,'),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["matches", "ş"]), inner),
    max_leaves=12,
)


def elsewhere(work):
    """On another thread, and so in a database session of its own."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(work).result(timeout=20)


def outcome(parse, content):
    try:
        return json.dumps(parse(content), default=lambda v: [*v] if hasattr(v, "spans") else str(v))
    except Refused as refusal:
        return refusal.problems


@given(st.lists(VALUES, max_size=3), VALUES, st.integers(0, 200), st.sampled_from(' ,]}"x'))
def test_a_file_read_in_pieces_is_read_or_refused_as_it_is_whole(
    monkeypatch, matches, other, at, damage
):
    monkeypatch.setattr(json_pieces, "_FIRST_WINDOW", 20)
    text = json.dumps({"a": other, "matches": matches, "z": 1}, ensure_ascii=False, indent=1)
    for content in (text, text[:at], text[:at] + damage + text[at:]):
        pieces = outcome(lambda c: json_pieces.parse_in_pieces(c, ["matches"]), content.encode())
        assert pieces == outcome(parse_json, content.encode())


@pytest.mark.parametrize(
    ("opening", "filling", "closing"),
    [
        (b'{"matches":[', b"{},", b"{}]}"),
        (b"[", b"[],", b"[]]"),
        (b'{"matches":[', b'{"note":"x"},', b"{}]}"),
        (b'{"matches":[{"hands":[', b'{"sides":1},', b"{}]}]}"),
    ],
)
def test_a_file_full_of_nothing_is_refused_unread(api, opening, filling, closing):
    content = opening + filling * (63 * limits.MEGABYTE // len(filling)) + closing
    assert api.call("POST", "/import", content).json["code"] == "too_large"


@pytest.mark.parametrize("change", ["delete", "restore"])
def test_an_export_is_one_moment(either_app, change):
    api = Api(either_app.test_client())
    listed = "matches" if change == "delete" else "deleted_matches"
    oldest = {"id": "oldest", "players": TWO, "started": "2001-01-01T12:00Z"}
    api.call("POST", "/import", {"matches": [], listed: [oldest]})
    api.start(id="other")
    before = api.export()
    edited = oldest | {"history": {"edits": {"deleted": 2}}}
    later = {"matches": [], "deleted_matches" if change == "delete" else "matches": [edited]}
    with either_app.app_context():
        pieces = export_json(group_with_key(api.key))
        begun = next(pieces) + next(pieces) + next(pieces)
        assert elsewhere(lambda: api.call("POST", "/import?update=true", later)).json["updated"]
        assert json.loads(begun + "".join(pieces)) == before != elsewhere(api.export)


class Interrupted:
    """Matches whose first reading ends with somebody else's write."""

    def __init__(self, documents, interruption):
        self.documents, self.interruptions = documents, [interruption]

    def __iter__(self):
        yield from (FiledCopy.of(read_match(document)) for document in self.documents)
        while self.interruptions:
            elsewhere(self.interruptions.pop())


@pytest.mark.parametrize("meanwhile", ["a hand", "a newcomer", "the same match"])
def test_what_is_written_while_an_import_is_scored_is_kept(either_app, monkeypatch, meanwhile):
    monkeypatch.setattr(imports, "_BATCH", 1)
    api = Api(either_app.test_client())
    api.start(id="m", hands=[scores(1, 1, id="a")])
    documents = [
        {"id": "m", "players": TWO, "hands": [scores(2, 2, id="a")]},
        {"id": "n", "players": THREE},
        {"id": "o", "players": TWO},
    ]
    write = {
        "a hand": lambda: api.add("m", scores(10, 10)),
        "a newcomer": lambda: api.start(["can", "Ali"], id="p"),
        "the same match": lambda: api.start(id="o"),
    }[meanwhile]
    with either_app.app_context():
        file = GroupFile(Interrupted(documents, write))
        report = import_file(group_with_key(api.key), file, update=True)
    assert report.added == (["n"] if meanwhile == "the same match" else ["n", "o"])
    assert len(report.newcomers) == (meanwhile != "a newcomer")
    assert api.totals("m") == ([12, 12] if meanwhile == "a hand" else [2, 2])
    assert [name.lower() for name in api.export()["players"]] == ["ali", "ayşe", "can"]


def test_an_import_writes_a_batch_of_matches_in_one_statement(own_app):
    api = Api(own_app.test_client())
    file, statements = GroupFile.of(read_match({"players": TWO}) for _ in range(3)), []
    with own_app.app_context():
        event.listen(db.engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
        import_file(group_with_key(api.key), file)
    (insert,) = (one for one in statements if one.startswith("INSERT INTO matches"))
    assert insert.count("(?") == 3


def test_json_in_utf_8_is_read_without_the_detector(monkeypatch):
    monkeypatch.delattr("chardet.detect")
    content = json.dumps({"players": TWO}, ensure_ascii=False).encode("utf-8-sig")
    assert parse_json(content) == {"players": TWO}


def test_a_failure_in_the_callers_own_step_undoes_the_import(app, api):
    before, file = api.export(), GroupFile([FiledCopy.of(read_match({"players": TWO}))], "New")
    with app.app_context(), pytest.raises(ZeroDivisionError):
        import_file(group_with_key(api.key), file, then=lambda _report: 1 / 0)
    assert api.export() == before


@pytest.mark.parametrize("path", ["/group/export.json", "/group/export.xlsx"])
def test_an_unusable_temporary_folder_is_named(member, monkeypatch, tmp_path, path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))
    monkeypatch.setattr(downloads, "_KEPT_IN_MEMORY", 100)
    page = member.get(path)
    assert (page.status, "temporary folder is full" in page.text) == (503, True)


def test_saves_and_imports_that_wait_hold_up_no_reader_and_none_is_lost(start_server, tmp_path):
    server = start_server()
    saver, importer = server.api(), server.api()
    saver.start(id="m")
    database = sqlite3.connect(tmp_path / "data/scorekeeper.sqlite3", isolation_level=None)
    with closing(database), ThreadPoolExecutor(20) as pool:
        database.execute("BEGIN IMMEDIATE")
        waiting = [pool.submit(saver.add, "m", scores(1, 1)) for _ in range(10)]
        for number in range(10):
            match = {"id": f"m{number}", "players": THREE}
            waiting.append(pool.submit(importer.call, "POST", "/import", match))
        for _ in range(20):
            assert saver.totals("m") == [0, 0]
        export = saver.call("GET", "/export")
        assert int(export.headers["Content-Length"]) == len(export.data)
        assert not any(call.done() for call in waiting)
        database.rollback()
    assert [call.result().status_code for call in waiting] == [201] * 10 + [200] * 10
    assert (saver.totals("m"), len(importer.export()["matches"])) == ([10, 10], 10)
