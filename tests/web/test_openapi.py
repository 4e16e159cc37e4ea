"""Holds the OpenAPI document against real replies, on worked input and on fuzzed input."""

from pathlib import Path

import schemathesis
from hypothesis import given, settings
from hypothesis import strategies as st
from schemathesis.specs.openapi import checks

from scorekeeper.web import api as api_package
from tests.cases import load_cases
from tests.support.clients import Api, scores

SCHEMA = schemathesis.openapi.from_path(Path(api_package.__file__).with_name("openapi.yaml"))
OPERATIONS = {found.ok().label: found.ok() for found in SCHEMA.get_all_operations()}
CHECKS = [
    schemathesis.checks.not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]
HAND = "/matches/{match_id}/hands/{hand_id}"


def call(server, key, case):
    headers = {"Authorization": f"Bearer {key}"}
    reply = case.call(base_url=f"{server.url}/api/v1", headers=headers)
    case.validate_response(reply, checks=CHECKS)
    return reply.status_code


def test_the_document_lists_exactly_the_calls_that_exist(app):
    served = {
        f"{method} {rule.rule.removeprefix('/api/v1').replace('<', '{').replace('>', '}')}"
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
        if rule.endpoint.startswith("api.") and rule.endpoint != "api.openapi"
    }
    assert served == set(OPERATIONS)


def test_worked_calls_get_the_documented_replies(server):
    api = server.api()
    api.start(id="m", hands=[scores(1, 2, id="h", trump="3D", dealer="Ali")], note="Çay")

    def status(label, key=api.key, **parts):
        ids = {name: name[0] for name in ("match_id", "hand_id") if name in label}
        return call(server, key, OPERATIONS[label].Case(path_parameters=ids, **parts))

    any_revision = {"If-Match": "*"}
    for case in load_cases("matches"):
        assert status("POST /matches", body=case["match"]) == 201
    assert status("POST /groups", body={"name": "x"}) == 201
    assert status("POST /matches/{match_id}/hands", body=scores(9, 9, after=None)) == 409
    assert status("POST /matches/{match_id}/hands", body=scores(9, 9)) == 201
    forgotten = scores(9, 9, before="h", played_by={"Ali": "Can"})
    assert status("POST /matches/{match_id}/hands", body=forgotten) == 201
    past = {"players": ["Ali", "Can"], "result": {"Ali": 271, "Can": 180.5}}
    assert status("POST /matches", body=past) == 201
    assert status(f"PUT {HAND}", body=scores(3, 3)) == 428
    assert status(f"PUT {HAND}", body=scores(3, 3), headers=any_revision) == 200
    assert status(f"DELETE {HAND}", headers={"If-Match": '"1"'}) == 412
    assert status(f"DELETE {HAND}", headers=any_revision) == 200
    assert status("GET /matches/{match_id}", headers={"If-None-Match": "*"}) == 304
    assert status("GET /matches", key="wrong") == 401
    assert (status("GET /matches"), status("GET /export")) == (200, 200)
    assert status("GET /export", key=api.watch_key) == 403
    assert status("POST /import", body=api.export()) == 200
    assert status("POST /import", body=api.export(), query={"update": "true"}) == 200
    assert status("GET /league", key=api.watch_key, query={"from": "2020-01-01"}) == 200
    assert status("GET /records", key=api.watch_key) == 200
    assert status("GET /records", query={"to": "1999-01-01"}) == 200
    assert status("DELETE /matches/{match_id}", headers=any_revision) == 204
    assert status("GET /export") == 200


def test_an_export_after_a_rename_and_a_merge_is_as_documented(app, api, syncing):
    api.start(["Ali", "Ayşe"])
    api.start(["Aliş", "Ayşe"])
    before = api.export()
    syncing.merge("Aliş", "Ali")
    syncing.rename("Ayşe", "Ayşegül")
    after = api.export()
    assert after["players"] == ["Ali", "Ayşegül"]
    OPERATIONS["GET /export"].validate_response(api.call("GET", "/export"))

    elsewhere = Api(app.test_client())
    elsewhere.call("POST", "/import", before)
    reply = elsewhere.call("POST", "/import?update=true", after)
    assert {"from": "Ayşe", "to": "Ayşegül"} in reply.json["renamed"]
    OPERATIONS["POST /import"].validate_response(reply)


def test_fuzzed_calls_get_documented_replies_and_never_a_500(server):
    api = server.api()
    api.start(id="m", hands=[scores(1, 2, id="h")])
    for label, operation in sorted(OPERATIONS.items(), reverse=True):
        ids = {name: name[0] for name in ("match_id", "hand_id") if name in label}
        modes = [operation.as_strategy(mode) for mode in schemathesis.GenerationMode]

        @settings(max_examples=25)
        @given(case=st.one_of(modes))
        def fuzz(ids, case):
            case.path_parameters, case.headers = ids, {"If-Match": "*"}
            assert call(server, api.key, case) < 500

        fuzz(ids)
