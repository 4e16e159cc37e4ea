"""The pocket edition reads, writes and catches up exactly as the server does."""

import json
import re
from functools import partial
from pathlib import Path
from random import Random

import pytest

from scorekeeper.formats.catch_up import catch_up, differs
from scorekeeper.formats.group_file import read_group_file
from scorekeeper.ledger.wire import write_copy
from scorekeeper.rules import Refused
from tests.cases import load_cases
from tests.formats import stories
from tests.formats.stories import begin, export, go_on, read
from tests.ledger.replicas import without_ids
from tests.support.clients import scores
from tests.support.copies import relabelled
from tests.support.phone_edits import GROUPS, group_of, wired

RELEASES = sorted(path.parent for path in Path(__file__).parents[1].glob("storage/*/*/export.json"))
KINDS = [export, stories.as_released, stories.match_file, stories.without_ids]
ODD_VALUES = [
    None,
    True,
    0,
    -1,
    2.5,
    0.3,
    9,
    10**12,
    "",
    "Ali",
    "ayşe",
    "x y",
    "3D",
    "12,5",
    [],
    {},
]


def by_names(replica):
    names = {one: player["name"] for player in replica["group"]["players"] for one in player["ids"]}
    return [relabelled(copy, names.get) for copy in replica["matches"]]


class Phone:
    def __init__(self, node):
        self.node = node

    def read(self, document):
        content = document if isinstance(document, bytes) else json.dumps(document).encode()
        return self.node.call(GROUPS, "read", content.hex())

    def copies(self, document):
        return by_names(self.read(document))

    def write(self, replica):
        return self.node.call(GROUPS, "written", replica)


@pytest.fixture
def phone(node):
    return Phone(node)


def timeless(copy):
    """Without the moment of a correction, which each side takes from its own clock."""
    return re.sub(r'"at": "[^"]*"', "at", json.dumps(copy, sort_keys=True))


def test_both_read_and_write_the_same_files(phone):
    random = Random(1)
    copies = [go_on(random, begin(random, f"m{number}"), most=20) for number in range(80)]
    in_order = [write_copy(copy) for copy in sorted(copies, key=lambda copy: copy.deleted)]
    document = export(*copies)
    assert phone.copies(document) == in_order
    written = json.loads(phone.write(phone.read(document)))
    assert {name: written[name] for name in document} == document
    for copy in copies:
        plain = stories.match_file(copy)
        assert (
            json.loads(
                phone.node.call(
                    "formats/group-file", "writeMatchFile", wired(group_of(copy)), write_copy(copy)
                )
            )
            == plain
        )
        assert phone.copies(plain) == [write_copy(read(plain)[0])]


@pytest.mark.parametrize("kind", KINDS)
def test_both_catch_up_alike(node, kind):
    phone = partial(node.call, "formats/catch-up")
    for seed in range(60):
        random = Random(seed)
        earlier = go_on(random, begin(random))
        held = go_on(random, earlier, most=4)
        if seed % 3 == 0:
            held, _ = read(stories.match_file(held))
        filed, unnamed = read(kind(go_on(random, earlier, most=4)))
        group = group_of(held, filed)
        ours = catch_up(group, held, filed, unnamed)
        theirs = phone(
            "catchUp", wired(group), write_copy(held), write_copy(filed) | {"unnamed": [*unnamed]}
        )
        assert timeless(theirs) == timeless(write_copy(ours))
        assert phone("differs", write_copy(held), theirs) == differs(held, ours)


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_an_export_passes_through_a_phone_unchanged(phone, release):
    content = (release / "export.json").read_bytes()
    written = phone.write(phone.read(content))
    assert without_ids(json.loads(written)) == without_ids(json.loads(content))
    assert written.count("\n") == content.count(b"\n")


def test_a_match_with_no_id_gets_the_same_one_on_both(phone):
    result = {"players": ["Ali", 'Ç:, "a"', "Can", "1"], "result": {"Ali": 271, "1": "180,5"}}
    for document in [result, *(case["match"] for case in load_cases("matches"))]:
        assert phone.copies(document)[0]["id"] == read(document | {"note": ""})[0].id


NOTEPAD = '{\r\n"players": ["Işık", "İpek"]}'


@pytest.mark.parametrize("marks", [1, 2])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-be", "utf-16-le"])
def test_the_phone_reads_what_a_byte_order_mark_names(phone, encoding, marks):
    content = ("\ufeff" * marks + NOTEPAD).encode(encoding)
    assert phone.copies(content)[0]["seated"] == ["Işık", "İpek"]


@pytest.mark.parametrize("encoding", ["cp1254", "cp857", "mac-turkish"])
def test_the_phone_guesses_no_code_page(phone, encoding):
    with pytest.raises(Refused, match="bad_encoding"):
        phone.read(NOTEPAD.encode(encoding))


@pytest.mark.parametrize(
    "content",
    [
        *(b"", b"[]", b'{"players": ["A", "B"],\n "note": "\xc5\x9f" x}', b'{"players": [1,]}'),
        *(b"[" * 13 + b"]" * 13, b"{} {}"),
        *(b'{"players": ["A", "B"], "started": "2026-02-30T10:00Z"}', b'{"__proto__": 1}'),
        b'{"format": "kanasta-group/1", "matches": [{"players": ["A", "B"], "history": 0}]}',
        *(json.dumps(case["match"]).encode() for case in load_cases("refused")),
    ],
)
def test_both_refuse_for_the_same_reason(phone, content):
    with pytest.raises(Refused) as ours:
        list(read_group_file(content).matches)
    with pytest.raises(Refused) as theirs:
        phone.read(content)
    (their, *_), (our, *_) = theirs.value.problems, ours.value.problems
    # The phone's JSON parser is the browser's, which names no place.
    assert their.code == "bad_json" if our.code == "bad_json" else their == our


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def test_a_damaged_export_is_refused_by_both_or_read_alike(phone):
    for seed in range(250):
        random = Random(seed)
        document = export(go_on(random, begin(random), most=12))
        (match,) = document["matches"] + document["deleted_matches"]
        part = match.get("history", match) if seed % 2 else match
        holder, key = random.choice([*places(part)])
        holder[key] = random.choice(ODD_VALUES[key in ("id", "started") :])
        try:
            ours, _ = read(document)
        except Refused:
            with pytest.raises(Refused):
                phone.read(document)
        else:
            assert phone.copies(document) == [write_copy(ours)]


@pytest.mark.parametrize(("update", "name"), [("false", "Aly"), ("true", "Ali")])
def test_both_know_a_player_whom_a_file_without_ids_has_renamed(phone, node, api, update, name):
    api.start(["Aly", "Ayşe", "Can"], [scores(1, 2, ["Aly", "Ayşe", "Can"])], id="m")
    later = {
        "format": "kanasta-group/1",
        "players": ["Ali", "Ayşe", "Veli", "Can"],
        "short_names": {"Can": "C"},
        "history": {"former_names": {"Ali": ["Aly"], "Veli": ["Can"]}},
        "matches": [{"id": "n", "players": ["Ali", "ayşe", "Can"]}],
    }
    ours = phone.read(api.export())
    declined = [f"rename {ours['group']['players'][0]['id']}"] if name == "Aly" else []
    met = node.call(GROUPS, "meeting", ours, phone.read(later), {"declined": declined})
    api.call("POST", f"/import?update={update}", later)
    on_phone, on_server = (
        [(one["name"], one["short"], one["former"]) for one in group["players"]]
        for group in (met["group"], phone.read(api.export())["group"])
    )
    assert on_phone == on_server
    assert {on_server[0][0], *on_server[0][2]} == {"Ali", "Aly"}
    (match,) = by_names(met)
    assert match["seated"] == api.read("n")["match"]["players"] == [name, "Ayşe", "Can"]
