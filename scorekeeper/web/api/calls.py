import zlib
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, abort, jsonify, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper import rules
from scorekeeper.formats import match_file
from scorekeeper.formats.group_file import read_group_file
from scorekeeper.formats.json_text import parse_json
from scorekeeper.formats.values import read_flag
from scorekeeper.ledger.json_values import optional, read_id, read_object, read_text
from scorekeeper.ledger.sheet import find_hand, sheet_hand
from scorekeeper.rules.problems import located
from scorekeeper.store import hands, matches
from scorekeeper.store.hands import Anywhere
from scorekeeper.store.imports import import_file
from scorekeeper.store.lists import newest_first
from scorekeeper.store.matches import StoredMatch
from scorekeeper.web.access import current_group, groupless, watchable
from scorekeeper.web.clients import new_group
from scorekeeper.web.downloads import send_export

blueprint = Blueprint("api", __name__, url_prefix="/api/v1")

PAGE_SIZE = 50


@blueprint.get("/openapi.yaml")
@groupless
def openapi() -> Response:
    return Response(
        Path(__file__).with_name("openapi.yaml").read_bytes(), mimetype="application/yaml"
    )


@blueprint.post("/groups")
@groupless
def create_group() -> ResponseReturnValue:
    fields = read_object(_body(), ["name"])
    group = new_group(optional(fields, "name", read_text) or "")
    return {"key": group.key, "watch_key": group.watch_key}, 201


@blueprint.post("/matches")
def create_match() -> Response:
    group, fields = current_group(), read_object(_body())
    # A known id decides before anything else is read, here as for a hand.
    match, created = matches.find_match(group, optional(fields, "id", read_id)), False
    if match is None:
        match, created = matches.start_match(
            group, match_file.read_match(fields, group.value.rules)
        )
    response = _reply(match, 201 if created else 200)
    response.headers["Location"] = url_for(".get_match", match_id=match.id)
    return response


@blueprint.get("/matches")
@watchable
def list_matches() -> ResponseReturnValue:
    group, last_seen = current_group(), None
    if (before := optional(request.args, "before", read_id)) is not None:
        last_seen = matches.find_match(group, before) or abort(404)
    page = newest_first(group, last_seen, PAGE_SIZE)
    following = None
    if page.more:
        following = url_for(".list_matches", before=page.matches[-1].id, _external=True)
    return {"matches": [_summary(match) for match in page.matches], "next": following}


@blueprint.get("/matches/<match_id>")
@watchable
def get_match(match: StoredMatch) -> Response:
    if request.if_none_match.contains_weak(_etag(match)):
        unchanged = Response(status=304)
        unchanged.set_etag(_etag(match))
        return unchanged
    return _reply(match)


@blueprint.delete("/matches/<match_id>")
def delete_match(match: StoredMatch) -> Response:
    matches.delete_match(match, _revision_seen(match))
    return Response(status=204)


@blueprint.post("/matches/<match_id>/hands")
def add_hand(match: StoredMatch) -> Response:
    fields = read_object(_body())
    # Null means that the client has seen no hand; left out, that it does not care.
    after = optional(fields, "after", read_id) if "after" in fields else Anywhere.LAST
    fields.pop("after", None)
    before = optional(fields, "before", read_id)
    fields.pop("before", None)
    if find_hand(match.copy, optional(fields, "id", read_id)):
        return _reply(match)
    if before is not None and not isinstance(after, Anywhere):
        with located(field="before"):
            raise rules.Refused.because("unknown_field", "before_beside_after")
    hand = _read_hand(fields, match)
    match, created = (
        hands.insert_hand(match, hand, before) if before else hands.add_hand(match, hand, after)
    )
    return _reply(match, 201 if created else 200)


@blueprint.put("/matches/<match_id>/hands/<hand_id>")
def correct_hand(match: StoredMatch, hand_id: str) -> Response:
    revision = _revision_seen_with(match, hand_id)
    hand = _read_hand(read_object(_body()), match)
    if hand.id and find_hand(match.copy, hand.id) != find_hand(match.copy, hand_id):
        with located(field="id"):
            raise rules.Refused.because("bad_id", "other_id")
    return _reply(hands.correct_hand(match, hand_id, hand, revision=revision))


@blueprint.delete("/matches/<match_id>/hands/<hand_id>")
def delete_hand(match: StoredMatch, hand_id: str) -> Response:
    revision = _revision_seen_with(match, hand_id)
    return _reply(hands.delete_hand(match, hand_id, revision=revision))


@blueprint.get("/export")
def export_group() -> Response:
    return send_export(current_group())


@blueprint.post("/import")
def import_group() -> ResponseReturnValue:
    update = optional(request.args, "update", _read_switch) or False
    file = read_group_file(request.get_data(cache=False))
    report = import_file(current_group(), file, update=update)
    reply = {"added": report.added, "skipped": report.skipped, "differs": report.differs}
    if report.mismatched:
        reply["mismatched"] = report.mismatched
    renamed = [{"from": before, "to": after} for before, after in report.renamed]
    return {**reply, "updated": report.updated, "renamed": renamed} if update else reply


def _read_switch(text: str) -> bool:
    return read_flag({"true": True, "1": True, "false": False, "0": False}.get(text.lower()))


def _body() -> Any:
    return parse_json(request.get_data(cache=False))


def _read_hand(fields: dict[str, Any], match: StoredMatch) -> rules.Hand:
    """With `played_by` it says who played every seat; without, nothing about any."""
    hand = match_file.read_hand(fields, match.names)
    if fields.get("played_by") is None:
        return hand
    return replace(hand, played_by=tuple(enumerate(rules.Match(match.names).players_of(hand))))


def _revision_seen(match: StoredMatch) -> int | None:
    """The store compares it again under the lock. None for `If-Match: *`."""
    if not request.headers.get("If-Match"):
        abort(428)
    if request.if_match.star_tag:
        return None
    return match.revision if request.if_match.contains_weak(_etag(match)) else abort(412)


def _revision_seen_with(match: StoredMatch, hand_id: str) -> int | None:
    """A hand that was deleted since the sender's revision is a conflict, and not just missing."""
    if find_hand(match.copy, hand_id) is None:
        abort(404)
    revision = _revision_seen(match)
    return revision if sheet_hand(match.copy, hand_id) else abort(404)


def _etag(match: StoredMatch) -> str:
    """A reply holds names, which change with no new revision of the match."""
    names = "\n".join(map(match.group.value.name_of, match.summary.people))
    return f"{match.revision}-{zlib.crc32(names.encode()):08x}"


def _reply(match: StoredMatch, status: int = 200) -> Response:
    record = match.record
    response = jsonify(
        id=match.id,
        match=match_file.write_match(record),
        standing=match_file.write_standing(record.players, rules.standing(record)),
    )
    response.status_code = status
    response.set_etag(_etag(match))
    return response


def _summary(match: StoredMatch) -> dict[str, Any]:
    names, summary = match.names, match.summary
    return {
        "id": match.id,
        "started": match.copy.started.isoformat(),
        "players": names,
        "totals": {
            name: rules.plain_number(Decimal(total))
            for name, total in zip(names, summary.totals, strict=True)
        },
        "finished": match.finished,
        "abandoned": match.copy.abandoned,
        "winners": [names[seat] for seat in summary.winners],
        "rubik": [names[seat] for seat in summary.rubik],
    }
