"""Export and import by page."""

import unicodedata
from urllib.parse import quote

from flask import Blueprint, Response, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.formats.group_file import read_group_file
from scorekeeper.formats.json_text import looks_like_json
from scorekeeper.ledger.copy import new_id
from scorekeeper.rules import Refused
from scorekeeper.rules.problems import problem
from scorekeeper.store import imports
from scorekeeper.store.imports import ImportReport
from scorekeeper.store.lists import export_workbook
from scorekeeper.translations import N_
from scorekeeper.web import clients
from scorekeeper.web.access import current_group, public
from scorekeeper.web.downloads import XLSX, send_export, send_written
from scorekeeper.web.errors import status_of
from scorekeeper.web.i18n import _
from scorekeeper.web.pages import notebook
from scorekeeper.web.wording.problems import cause, describe_first
from scorekeeper.web.wording.spreadsheet import spreadsheet_words

blueprint = Blueprint("files", __name__)

_MOST_LISTED = 10


@blueprint.get("/group/export.json")
def group_json() -> Response:
    return _attach(send_export(current_group()), _group_file_name(), "json")


@blueprint.get("/group/export.xlsx")
def group_xlsx() -> Response:
    group, words = current_group(), spreadsheet_words()
    response = send_written(lambda file: export_workbook(group, file, words), XLSX)
    return _attach(response, _group_file_name(), "xlsx")


@blueprint.route("/group/import", methods=["GET", "POST"])
def import_file() -> ResponseReturnValue:
    if request.method != "POST":
        return render_template("group/import.html")
    update = "update" in request.form
    try:
        if not (upload := request.files.get("file")):
            raise Refused.because("no_file")
        if not looks_like_json(content := upload.read()):
            return notebook.preview_file(content, upload.filename or "")
        report = imports.import_file(current_group(), read_group_file(content), update=update)
    except Refused as refusal:
        messages = describe_first(refusal)
        return render_template("group/import.html", messages=messages), status_of(refusal)
    _announce(report)
    if behind := len({*report.differs} - {*report.updated, *report.mismatched}):
        message = N_(
            "Matches for which the file has news: %(number)s."
            " To take it, import the file again with “Bring up to date” ticked."
        )
        flash(_(message, number=behind))
        return redirect(url_for(".import_file"), 303)
    return redirect(url_for("history.index"), 303)


def _announce(report: ImportReport) -> None:
    counts = {"added": len(report.added), "skipped": len(report.skipped) - len(report.updated)}
    flash(_("Matches added: %(added)s. Already here, and skipped: %(skipped)s.", **counts))
    if report.updated:
        flash(_("Matches brought up to date: %(number)s.", number=len(report.updated)))
    if report.mismatched:
        heading = _("Differs, but cannot be brought up to date")
        why = cause(problem("bad_players", "other_match"))
        flash(f"{heading}: {len(report.mismatched)}. {why}")
    for before, after in report.renamed[:_MOST_LISTED]:
        flash(_("%(from)s is renamed %(to)s", **{"from": before, "to": after}))
    for name, other in report.suspended[:_MOST_LISTED]:
        message = N_("%(name)s and %(other)s played in one match, so they stay two players.")
        flash(_(message, name=name, other=other))


@blueprint.post("/new/for-import")
@public
def group_for_import() -> ResponseReturnValue:
    """An empty group, for friends who bring their history from another server."""
    clients.start_group_once(request.form.get("once") or new_id())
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
