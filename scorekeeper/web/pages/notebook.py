"""Importing a spreadsheet: its two steps, the blank template, and undoing.

The server keeps nothing between steps. The form carries the file and the answers so far.
"""

import base64
import io
import json
import math
from collections import Counter
from collections.abc import Sequence
from datetime import date
from itertools import groupby

from flask import (
    Blueprint,
    Response,
    abort,
    flash,
    redirect,
    render_template,
    request,
    request_finished,
    send_file,
    url_for,
)
from flask.typing import ResponseReturnValue

from scorekeeper import limits
from scorekeeper.decoding import CODE_PAGES
from scorekeeper.formats.blank_template import blank_template
from scorekeeper.rules import Refused, standing, teams
from scorekeeper.rules.checks import is_id
from scorekeeper.spreadsheets import grid
from scorekeeper.spreadsheets.files import read_file
from scorekeeper.spreadsheets.reading import Reading, read_notebook
from scorekeeper.spreadsheets.records import Answers, Question
from scorekeeper.store import notebooks
from scorekeeper.store.tables import Import
from scorekeeper.store.transaction import Conflict
from scorekeeper.web import clients
from scorekeeper.web.access import current_group, current_membership, public
from scorekeeper.web.downloads import XLSX
from scorekeeper.web.errors import status_of
from scorekeeper.web.i18n import _
from scorekeeper.web.wording import notebooks as wording
from scorekeeper.web.wording.problems import describe_first
from scorekeeper.web.wording.spreadsheet import template_words

# The server lets posts to addresses that end in /import take turns.
blueprint = Blueprint("notebook", __name__, url_prefix="/group/notebook")

_FORM_BYTES = 2 * grid.FILE_MEGABYTES * limits.MEGABYTE
_LARGE_FORMS = ("notebook.paste", "notebook.answer")
_AT_ONCE = 50
_ANSWER_LENGTH = 200
_ANSWER_KEYS = ("layout:", "table:", "name:", "row:", "every:", "encoding")


@request_finished.connect
def _keep_previews_for_back(_app: object, response: Response, **_more: object) -> None:
    """A browser that cannot reuse a posted page answers Back with an error page of its own."""
    if request.method == "POST" and request.endpoint in (*_LARGE_FORMS, "files.import_file"):
        response.headers["Cache-Control"] = "private, no-cache"
        # The import's notice changes the cookie. Flask sets Vary after every other hook.
        response.headers.remove("Vary")


@blueprint.url_value_preprocessor
def _allow_large_forms(endpoint: str | None, _values: object) -> None:
    if endpoint in _LARGE_FORMS:
        request.max_content_length = request.max_form_memory_size = _FORM_BYTES


@blueprint.app_template_global()
def notebook_imports() -> Sequence[Import]:
    return notebooks.imports_of(current_group())


@blueprint.app_template_global()
def notebook_limits() -> dict[str, int]:
    return {"megabytes": grid.FILE_MEGABYTES, "rows": grid.ROWS}


def preview_file(content: bytes, filename: str) -> ResponseReturnValue:
    """For the import page's one file box. Refuses a file of another kind by naming it."""
    return _show(content, filename, {}, "tables")


@blueprint.get("/start")
@public
def start() -> ResponseReturnValue:
    """Where the first screen leads, before there is a group."""
    return _to_import_page() if current_membership() else render_template("notebook/start.html")


@blueprint.route("/pasted/import", methods=["GET", "POST"])
def paste() -> ResponseReturnValue:
    if request.method == "GET":
        return _to_import_page()
    try:
        if not (text := request.form.get("pasted", "")).strip():
            raise Refused.because("no_file", "no_cells")
        return _show(text.encode("utf-8-sig"), "", {}, "tables")
    except Refused as refusal:
        page = render_template("group/import.html", messages=describe_first(refusal), pasted=text)
        return page, status_of(refusal)


@blueprint.route("/import", methods=["GET", "POST"])
def answer() -> ResponseReturnValue:
    if request.method == "GET":
        return _to_import_page()
    try:
        content = base64.urlsafe_b64decode(request.form["file"])
    except ValueError:
        abort(400)
    earlier, step = _earlier_answers(), request.form.get("step", "")
    # Of a field that is sent twice, as a hidden blank before a tick, the last value counts.
    given = {
        key: values[-1].strip()[:_ANSWER_LENGTH]
        for key, values in request.form.lists()
        if key.startswith(_ANSWER_KEYS)
    }
    if step == "import" and any(_needs_a_look(key, it, earlier) for key, it in given.items()):
        step = "again"
    return _show(content, request.form.get("title", ""), earlier | given, step)


def _needs_a_look(key: str, answer: str, earlier: Answers) -> bool:
    """Ticking a match to leave it out needs no second look. Any other change does."""
    is_tick = key.startswith("row:") and key.count(":") == 1
    return not is_tick and answer != earlier.get(key, "")


def _show(content: bytes, title: str, given: Answers, step: str) -> ResponseReturnValue:
    """`step` is "tables", "import", or else a page of the matches."""
    group = current_group()
    answers = {key: it for key, it in (notebooks.remembered(group) | given).items() if it}
    encoding = answers.get("encoding", "")
    sheets, text = read_file(content, encoding if encoding in CODE_PAGES else "")
    reading = read_notebook(sheets, answers, clients.local_now(), notebooks.known_to(group))
    # An answer for every such row becomes each row's own, so that it reaches no later row.
    chosen = {it.key: it.answer for entry in reading.entries for it in entry.questions if it.answer}
    given = {key: it for key, it in (given | chosen).items() if not key.startswith("every:")}
    file = base64.urlsafe_b64encode(content).decode()
    carried = {"title": title, "file": file, "answers": json.dumps(given)}
    shown = {"reading": reading, "wording": wording, "carried": carried, "step": step}
    if step == "tables" or _is_unsettled(reading.questions, given) or (text and text.guessed):
        # Of a very long list the page shows what is unsettled, and the rest comes next time.
        layouts, names = reading.layouts, reading.names
        if max(len(layouts), len(names)) > _AT_ONCE:
            layouts = sorted(layouts, key=lambda it: not _is_unsettled(it.all_questions, given))
            names = sorted(names, key=lambda it: not _is_unsettled([it], given))
        has_code_page = text and text.encoding in CODE_PAGES
        return render_template(
            "notebook/tables.html",
            layouts=layouts[:_AT_ONCE],
            names=names[:_AT_ONCE],
            spellings=list(wording.spellings(content)) if has_code_page else [],
            encoding=text.encoding if text and not text.guessed else "",
            **shown,
        )
    if step != "import":
        return _matches_page(reading, int(step) if step.isdecimal() and len(step) < 9 else 1, shown)
    try:
        return _import(reading, title, given)
    except Refused as refusal:
        page = _matches_page(reading, 1, shown | {"messages": describe_first(refusal)})
        return page, status_of(refusal)


def _is_unsettled(questions: list[Question], given: Answers) -> bool:
    """A proposal, or an answer that was remembered, counts once the player has sent it back."""
    return any(it.is_open or (it.answer and it.key not in given) for it in questions)


def _matches_page(reading: Reading, page: int, shown: dict[str, object]) -> str:
    doubted = [entry for entry in reading.entries if entry.questions]
    pages = math.ceil(max(len(reading.found), len(doubted), len(reading.remarks), 1) / _AT_ONCE)
    page = min(max(page, 1), pages)
    part = slice((page - 1) * _AT_ONCE, page * _AT_ONCE)
    found = sorted(reading.found, key=lambda it: it[0].evening or date.min)[part]
    evenings = groupby(found, lambda it: it[0].evening)
    counts = Counter(doubt.reason for doubt in reading.doubts if doubt.choices)
    examples = {doubt.reason: doubt for doubt in reversed(reading.doubts) if doubt.choices}
    return render_template(
        "notebook/matches.html",
        evenings=[(evening, list(matches)) for evening, matches in evenings],
        doubted=doubted[part],
        common=[(examples[reason], count) for reason, count in counts.items() if count > 2],
        remarks=reading.remarks[part],
        page=page,
        pages=pages,
        standing=standing,
        teams=teams,
        **shown,
    )


def _import(reading: Reading, title: str, answers: Answers) -> ResponseReturnValue:
    # The encoding is one file's, and the next may have another.
    kept = {key: answer for key, answer in answers.items() if key != "encoding"}
    report = notebooks.import_notebook(current_group(), reading.matches, title, kept)
    counts = {"added": len(report.added), "skipped": reading.already_here + len(report.skipped)}
    flash(_("Matches added: %(added)s. Already here, and skipped: %(skipped)s.", **counts))
    return _to_import_page()


def _to_import_page() -> ResponseReturnValue:
    return redirect(url_for("files.import_file"), 303)


def _earlier_answers() -> dict[str, str]:
    try:
        answers = json.loads(request.form.get("answers", "{}"))
    except (ValueError, RecursionError):
        abort(400)
    if not isinstance(answers, dict) or not all(isinstance(it, str) for it in answers.values()):
        abort(400)
    return answers


@blueprint.get("/template.xlsx")
def template() -> ResponseReturnValue:
    words = template_words()
    file = io.BytesIO(blank_template(words))
    return send_file(
        file,
        mimetype=XLSX,
        as_attachment=True,
        download_name=f"kanasta-{words['title'].lower()}.xlsx",
    )


@blueprint.route("/<import_id>/undo", methods=["GET", "POST"])
def undo(import_id: str) -> ResponseReturnValue:
    group = current_group()
    batch = (is_id(import_id) and notebooks.find_import(group, import_id)) or abort(404)
    status = 200
    if request.method == "POST":
        try:
            notebooks.undo_import(group, batch, request.form.get("changed", 0, type=int))
        except Conflict:
            status = 409
    if batch.undone:
        flash(_("The import was undone. Matches removed: %(count)s.", count=len(batch.match_ids)))
        return _to_import_page()
    changed = notebooks.changed_since(group, batch)
    return render_template("notebook/undo.html", batch=batch, changed=changed), status
