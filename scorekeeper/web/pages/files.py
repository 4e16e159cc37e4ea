"""Export and import by page."""

import json
import unicodedata
from urllib.parse import quote

from flask import Blueprint, Response, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.actions.archives import Archive
from scorekeeper.actions.imports import ImportReport, import_archive, questions_about
from scorekeeper.actions.matches import find_match
from scorekeeper.formats.group_file import open_archive
from scorekeeper.formats.json_text import looks_like_json
from scorekeeper.formats.match_file import write_match
from scorekeeper.formats.spreadsheet import write_workbook
from scorekeeper.ledger.meeting import Change
from scorekeeper.ledger.recognition import Answers
from scorekeeper.models import Match
from scorekeeper.rules import Refused
from scorekeeper.rules.problems import problem
from scorekeeper.web import clients, memberships, waiting_files
from scorekeeper.web.access import current_group, public
from scorekeeper.web.downloads import XLSX, send_export, send_written
from scorekeeper.web.errors import status_of
from scorekeeper.web.i18n import N_, _
from scorekeeper.web.pages import notebook
from scorekeeper.web.wording.changes import change_lines
from scorekeeper.web.wording.problems import cause, describe_first
from scorekeeper.web.wording.spreadsheet import spreadsheet_words

blueprint = Blueprint("files", __name__)

_MOST_LISTED = 10


@blueprint.get("/matches/<match_id>/export")
def match_json(match: Match) -> Response:
    text = json.dumps(write_match(match.record()), ensure_ascii=False, indent=2)
    name = f"{match.started_local:%Y-%m-%d} {' '.join(match.names)}"
    return _attach(Response(f"{text}\n", mimetype="application/json"), name, "json")


@blueprint.get("/group/export.json")
def group_json() -> Response:
    return _attach(send_export(current_group()), _group_file_name(), "json")


@blueprint.get("/group/export.xlsx")
def group_xlsx() -> Response:
    group_id, words = current_group().id, spreadsheet_words()
    response = send_written(lambda file: write_workbook(group_id, file, words), XLSX)
    return _attach(response, _group_file_name(), "xlsx")


@blueprint.route("/group/import", methods=["GET", "POST"])
def import_file() -> ResponseReturnValue:
    waiting_files.drop_old()
    if request.method != "POST":
        return _import_page(request.args.get("waiting"))
    try:
        if "waiting" in request.form:
            return _update_from(request.form["waiting"])
        if not (upload := request.files.get("file")):
            raise Refused.because("no_file")
        if not looks_like_json(content := upload.read()):
            return notebook.preview_file(content, upload.filename or "")
        archive = open_archive(content)
        return _ask_who(archive, content) or _import(archive, content, "update" in request.form)
    except Refused as refusal:
        messages = describe_first(refusal)
        return render_template("group/import.html", messages=messages), status_of(refusal)


def _import_page(token: str | None) -> str:
    waiting = waiting_files.find(current_group(), token) if token else None
    if waiting is None:
        return render_template("group/import.html", again=token is not None)
    return render_template(
        "group/import.html",
        token=token,
        questions=waiting.questions,
        changes=waiting.changes,
        lines=waiting.lines,
        differing=_listed(waiting.differs),
        mismatched=_listed(waiting.mismatched),
        why_mismatched=cause(problem("bad_players", "other_match")),
    )


def _listed(ids: list[str]) -> tuple[list[Match], int] | None:
    found = (find_match(current_group(), match_id) for match_id in ids[:_MOST_LISTED])
    return ([match for match in found if match], len(ids)) if ids else None


def _ask_who(archive: Archive, content: bytes) -> ResponseReturnValue | None:
    group = current_group()
    if questions := questions_about(group, archive):
        waiting = waiting_files.Waiting([], [], questions=[*map(vars, questions)])
        if token := waiting_files.keep(group, waiting, content):
            return redirect(url_for(".import_file", waiting=token), 303)
    return None


def _import(
    archive: Archive, content: bytes, update: bool, answers: Answers | None = None
) -> ResponseReturnValue:
    group = current_group()
    report = import_archive(group, archive, update=update, answers=answers)
    waits = [_described(one) for one in report.changes if one.newer and not one.taken]
    _announce(report, update, bool(waits))
    settled = {*report.updated, *report.mismatched}
    differs = [match_id for match_id in report.differs if match_id not in settled]
    if not (differs or waits or report.mismatched):
        return redirect(url_for("history.index"), 303)
    lines = {key: change_lines(*both)[:_MOST_LISTED] for key, both in report.previews.items()}
    waiting = waiting_files.Waiting(differs, report.mismatched, waits, lines)
    undecided = bool(differs or waits)
    token = waiting_files.keep(group, waiting, content if undecided else b"")
    if token is None and report.mismatched:
        flash(cause(problem("bad_players", "other_match")))
    return redirect(url_for(".import_file", waiting=token or ("gone" if undecided else None)), 303)


def _announce(report: ImportReport, update: bool, more_waits: bool) -> None:
    taken = [_described(change) for change in report.changes if change.taken]
    older = [_described(change) for change in report.changes if not change.newer]
    if report.added or not (update or report.differs or more_waits):
        counts = {"added": len(report.added), "skipped": len(report.skipped)}
        flash(_("Matches added: %(added)s. Already here, and skipped: %(skipped)s.", **counts))
    if report.updated:
        flash(_("Matches brought up to date: %(number)s.", number=len(report.updated)))
    elif update and not (report.mismatched or taken):
        flash(_("Everything is up to date."))
    if update and taken:
        flash(" · ".join(taken[:_MOST_LISTED]))
    if older:
        heading = _("Different, but not newer, so yours stays")
        flash(f"{heading}: {' · '.join(older[:_MOST_LISTED])}")
    for name, other in report.suspended[:_MOST_LISTED]:
        message = N_("%(name)s and %(other)s played in one match, so they stay two players.")
        flash(_(message, name=name, other=other))


def _update_from(token: str) -> ResponseReturnValue:
    """The file stays, so that a second tap or a second phone is told that all is well."""
    waiting = waiting_files.find(current_group(), token)
    if not (waiting and (content := waiting_files.content_of(current_group(), token))):
        return redirect(url_for(".import_file", waiting="gone"), 303)
    answers = {
        question["name"]: request.form[f"who-{number}"] or None
        for number, question in enumerate(waiting.questions)
        if f"who-{number}" in request.form
    }
    return _import(open_archive(content), content, update=not waiting.questions, answers=answers)


def _described(change: Change) -> str:
    if change.kind == "rules":
        return _("House rules")
    message = {
        "rename": N_("%(from)s is renamed %(to)s"),
        "merge": N_("%(from)s and %(to)s become one player"),
        "short": N_("Short name of %(player)s: %(from)s → %(to)s"),
        "name": N_("The group's name: %(from)s → %(to)s"),
    }[change.kind]
    facts = {"from": change.before or "–", "to": change.after or "–", "player": change.player}
    return _(message, **facts)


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
