"""Whatever is typed or sent is read or refused: no traceback, no 500."""

import json
from contextlib import suppress
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.rules import Refused, format_points, parse_meld, parse_points
from tests.formats import stories
from tests.support.clients import THREE, scores

TEXT = st.text(max_size=12) | st.text("0123456789.,+-/½ _eAKJHS|:", max_size=12)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT | st.sampled_from(THREE),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=5,
)
FORMS = {
    "/matches/m/hands/new": ["solo", "a-clean", "a-table", "b-score", "hand_id", "after"],
    "/matches/m/hands/a/edit": ["solo", "a-score", "b-score", "version"],
    "/new?group=1": ["player-0", "player-1", "start-0", "dealer", "match_id"],
}
QUERIES = {
    "/matches": ["page", "player", "players", "result", "since", "until", "group"],
    "/stats": ["since", "until"],
    "/check": ["cards", "trump", "raised"],
}


@given(TEXT)
def test_the_points_and_card_parsers_read_or_refuse(text):
    with suppress(Refused):
        points = parse_points(text)
        assert parse_points(format_points(points)) == points
    with suppress(Refused):
        cards = parse_meld(text)
        assert parse_meld(" ".join(map(str, cards))) == cards


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def test_an_export_with_any_value_replaced_is_imported_or_refused(api):
    hands = [scores(1, 2, THREE, id="a", trump="3D", dealer="Can"), scores(1, 2, THREE, id="b")]
    api.start(THREE, hands, id="m", start={"Ali": 5}, note="x")
    api.change("PUT", "m", "/hands/a", scores(3, 4, THREE))
    api.change("DELETE", "m", "/hands/b")
    sound = json.dumps(api.export())

    @settings(max_examples=500)
    @given(st.data())
    def damage(data):
        document = json.loads(sound)
        document["matches"][0]["id"] = f"m{data.draw(st.integers())}"[:60]
        everywhere = list(places(document))
        holder, key = everywhere[data.draw(st.integers(0, len(everywhere) - 1))]
        holder[key] = data.draw(JSON)
        assert api.call("POST", "/import", document).status_code in (200, 413, 422)

    damage()


def test_a_later_copy_with_any_value_replaced_is_taken_or_refused_and_still_exports(api):
    for seed in range(120):
        random = Random(seed)
        held = stories.go_on(random, stories.begin(random, f"m{seed}"))
        api.call("POST", "/import", stories.export(held))
        document = stories.export(stories.go_on(random, held))
        holder, key = random.choice([*places(document)])
        holder[key] = random.choice([None, True, 0, 1, 7, "Ali", "Ece", "live", [], [0], {}])
        assert api.call("POST", "/import?update=true", document).status_code in (200, 413, 422)
    reply = api.call("POST", "/import", api.export())
    assert (reply.status_code, reply.json["differs"]) == (200, [])


@given(st.binary(max_size=30))
def test_any_bytes_are_refused_as_a_file(api, content):
    assert api.call("POST", "/import", content).status_code in (413, 422)


def test_forms_and_addresses_never_fail_on_what_is_typed(api, member):
    api.start(THREE, [scores(1, 2, THREE, id="a")], id="m")
    sound = {"solo": "0", "a-score": "0", "b-score": "0", "player-0": "A", "player-1": "B"}

    @settings(max_examples=300)
    @given(st.sampled_from(sorted(FORMS | QUERIES)), st.data())
    def send(path, data):
        names = st.sampled_from((FORMS | QUERIES)[path])
        fields = data.draw(st.dictionaries(names, TEXT, max_size=2))
        if path in FORMS:
            assert member.post(path, sound | fields).status < 500
        else:
            assert member.get(path, query_string=fields).status < 500

    send()
