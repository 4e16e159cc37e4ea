from dataclasses import replace
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, abort, jsonify, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper import rules
from scorekeeper.actions import hands, matches
from scorekeeper.actions.hands import Anywhere
from scorekeeper.actions.imports import import_archive
from scorekeeper.formats import match_file
from scorekeeper.formats.group_file import open_archive
from scorekeeper.formats.json_text import parse_json
from scorekeeper.formats.values import optional, read_flag, read_object, read_text
from scorekeeper.models import Hand, Match
from scorekeeper.rules.problems import located
from scorekeeper.stats.history import newest_first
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
    match, created = matches.find_match(group, optional(fields, "id", match_file.read_id)), False
    if match is None:
        match, created = matches.start_match(
            group, match_file.read_match(fields, group.house_rules)
        )
    response = _reply(match, 201 if created else 200)
    response.headers["Location"] = url_for(".get_match", match_id=match.public_id)
    return response


@blueprint.get("/matches")
@watchable
def list_matches() -> ResponseReturnValue:
    group, last_seen = current_group(), None
    if (before := optional(request.args, "before", match_file.read_id)) is not None:
        last_seen = matches.find_match(group, before) or abort(404)
    page = newest_first(group.id, last_seen, PAGE_SIZE)
    following = None
    if page.more:
        following = url_for(".list_matches", before=page.matches[-1].public_id, _external=True)
    return {"matches": [_summary(match) for match in page.matches], "next": following}


@blueprint.get("/matches/<match_id>")
@watchable
def get_match(match: Match) -> Response:
    if request.if_none_match.contains_weak(str(match.revision)):
        unchanged = Response(status=304)
        unchanged.set_etag(str(match.revision))
        return unchanged
    return _reply(match)


@blueprint.delete("/matches/<match_id>")
def delete_match(match: Match) -> Response:
    matches.set_deleted(match, True, _revision_seen(match))
    return Response(status=204)


@blueprint.post("/matches/<match_id>/hands")
def add_hand(match: Match) -> Response:
    fields = read_object(_body())
    # Null means that the client has seen no hand; left out, that it does not care.
    after = optional(fields, "after", match_file.read_id) if "after" in fields else Anywhere.LAST
    fields.pop("after", None)
    before = optional(fields, "before", match_file.read_id)
    fields.pop("before", None)
    if match.find_hand(optional(fields, "id", match_file.read_id)):
        return _reply(match)
    if before is not None and not isinstance(after, Anywhere):
        with located(field="before"):
            raise rules.Refused.because("unknown_field", "before_beside_after")
    hand = _read_hand(fields, match)
    _, created = (
        hands.insert_hand(match, hand, before) if before else hands.add_hand(match, hand, after)
    )
    return _reply(match, 201 if created else 200)


@blueprint.put("/matches/<match_id>/hands/<hand_id>")
def correct_hand(match: Match, hand_id: str) -> Response:
    row, revision = _hand(match, hand_id)
    hand = _read_hand(read_object(_body()), match)
    if hand.id is not None and match.find_hand(hand.id) is not row:
        with located(field="id"):
            raise rules.Refused.because("bad_id", "other_id")
    hands.correct_hand(match, row, hand, revision=revision)
    return _reply(match)


@blueprint.delete("/matches/<match_id>/hands/<hand_id>")
def delete_hand(match: Match, hand_id: str) -> Response:
    row, revision = _hand(match, hand_id)
    hands.delete_hand(match, row, revision=revision)
    return _reply(match)


@blueprint.get("/export")
def export_group() -> Response:
    return send_export(current_group())


@blueprint.post("/import")
def import_group() -> ResponseReturnValue:
    update = optional(request.args, "update", _read_switch) or False
    archive = open_archive(request.get_data(cache=False))
    report = import_archive(current_group(), archive, update=update)
    reply = {"added": report.added, "skipped": report.skipped, "differs": report.differs}
    if report.mismatched:
        reply["mismatched"] = report.mismatched
    return reply | ({"updated": report.updated, "renamed": report.renamed} if update else {})


def _read_switch(text: str) -> bool:
    return read_flag({"true": True, "1": True, "false": False, "0": False}.get(text.lower()))


def _body() -> Any:
    return parse_json(request.get_data(cache=False))


def _read_hand(fields: dict[str, Any], match: Match) -> rules.Hand:
    """With `played_by` it says who played every seat; without, nothing about any."""
    hand = match_file.read_hand(fields, match.names)
    if fields.get("played_by") is None:
        return hand
    return replace(hand, played_by=tuple(enumerate(rules.Match(match.names).players_of(hand))))


def _revision_seen(match: Match) -> int | None:
    """The action compares it again under the lock. None for `If-Match: *`."""
    if not request.headers.get("If-Match"):
        abort(428)
    if request.if_match.star_tag:
        return None
    return match.revision if request.if_match.contains_weak(str(match.revision)) else abort(412)


def _hand(match: Match, hand_id: str) -> tuple[Hand, int | None]:
    row = match.find_hand(hand_id) or abort(404)
    revision = _revision_seen(match)
    return abort(404) if row.deleted else (row, revision)


def _reply(match: Match, status: int = 200) -> Response:
    record = match.record()
    response = jsonify(
        id=match.public_id,
        match=match_file.write_match(record),
        standing=match_file.write_standing(record.players, rules.standing(record)),
    )
    response.status_code = status
    response.set_etag(str(match.revision))
    return response


def _summary(match: Match) -> dict[str, Any]:
    return {
        "id": match.public_id,
        "started": match.started.isoformat(),
        "players": match.names,
        "totals": {seat.player.name: rules.plain_number(seat.total) for seat in match.seats},
        "finished": match.finished,
        "abandoned": match.abandoned,
        "winners": [seat.player.name for seat in match.seats if seat.won],
        "rubik": [seat.player.name for seat in match.seats if seat.rubik],
    }
