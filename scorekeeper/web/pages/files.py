"""Export and import by page."""

import json
import tempfile
import unicodedata
from urllib.parse import quote

from flask import Blueprint, Response, flash, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.actions.imports import import_archive
from scorekeeper.exchange.group_file import read_archive
from scorekeeper.exchange.json_text import parse_json
from scorekeeper.exchange.match_file import write_match
from scorekeeper.exchange.spreadsheet import write_workbook
from scorekeeper.models import Match
from scorekeeper.rules import Refused
from scorekeeper.web import clients, memberships
from scorekeeper.web.access import current_group, public
from scorekeeper.web.api.calls import export_group
from scorekeeper.web.errors import status_of
from scorekeeper.web.i18n import _
from scorekeeper.web.wording.problems import describe_first
from scorekeeper.web.wording.spreadsheet import spreadsheet_words

blueprint = Blueprint("files", __name__)

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@blueprint.get("/matches/<match_id>/export")
def match_json(match: Match) -> Response:
    text = json.dumps(write_match(match.record()), ensure_ascii=False, indent=2)
    name = f"{match.started_local:%Y-%m-%d} {' '.join(match.names)}"
    return _attach(Response(f"{text}\n", mimetype="application/json"), name, "json")


@blueprint.get("/group/export.json")
def group_json() -> Response:
    return _attach(export_group(), _group_file_name(), "json")


@blueprint.get("/group/export.xlsx")
def group_xlsx() -> Response:
    file = tempfile.TemporaryFile()  # noqa: SIM115 - closed once it has been sent
    write_workbook(current_group().id, file, spreadsheet_words())
    file.seek(0)
    response = send_file(file, mimetype=_XLSX)
    del response.headers["Cache-Control"]
    return _attach(response, _group_file_name(), "xlsx")


@blueprint.route("/group/import", methods=["GET", "POST"])
def import_file() -> ResponseReturnValue:
    if request.method == "GET":
        return render_template("group/import.html")
    try:
        if not (upload := request.files.get("file")):
            raise Refused.because("no_file")
        report = import_archive(current_group(), read_archive(parse_json(upload.read())))
    except Refused as refusal:
        messages = describe_first(refusal)
        return render_template("group/import.html", messages=messages), status_of(refusal)
    counts = {"added": len(report.added), "skipped": len(report.skipped)}
    flash(_("Matches added: %(added)s. Already here, and skipped: %(skipped)s.", **counts))
    return redirect(url_for("history.index"), 303)


@blueprint.post("/new/for-import")
@public
def group_for_import() -> ResponseReturnValue:
    """An empty group, for friends who bring their history from another server."""
    group = clients.new_group()
    memberships.join(group, group.key)
    return redirect(url_for(".import_file"), 303)


def _group_file_name() -> str:
    return f"{current_group().name} {clients.local_now():%Y-%m-%d}"


def _attach(response: Response, title: str, extension: str) -> Response:
    words = "".join(letter if letter.isalnum() or letter == "-" else " " for letter in title)
    name = f"{'-'.join(['kanasta', *words.split()])[:100]}.{extension}"
    plain = unicodedata.normalize("NFKD", name.replace("ı", "i")).encode("ascii", "ignore").decode()
    names = {"filename": plain, "filename*": f"UTF-8''{quote(name)}"}
    response.headers.set("Content-Disposition", "attachment", **names)
    return response
