"""Importing a spreadsheet: the preview with its questions, the blank template, and undoing.

The server keeps nothing between previews. The form carries the cells and the answers so far.
"""

import io
import json
from collections.abc import Mapping, Sequence
from typing import Any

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
from scorekeeper.formats.blank_template import blank_template
from scorekeeper.rules import Refused
from scorekeeper.rules.checks import is_id
from scorekeeper.spreadsheets import Answers, Reading, grid, read_notebook, read_pasted
from scorekeeper.spreadsheets.grid import Sheet
from scorekeeper.store import notebook_answers, notebooks
from scorekeeper.store.tables import Import
from scorekeeper.store.transaction import Conflict
from scorekeeper.web import clients
from scorekeeper.web.access import current_group, current_membership, public
from scorekeeper.web.downloads import XLSX
from scorekeeper.web.errors import status_of
from scorekeeper.web.i18n import _
from scorekeeper.web.pages.notebook_form import Notebook
from scorekeeper.web.pages.notebook_preview import Preview
from scorekeeper.web.wording import notebooks as wording
from scorekeeper.web.wording.problems import describe_first

# The server lets posts to addresses that end in /import take turns.
blueprint = Blueprint("notebook", __name__, url_prefix="/group/notebook")

_FORM_BYTES = 2 * grid.FILE_MEGABYTES * limits.MEGABYTE
_LARGE_FORMS = ("notebook.paste", "notebook.answer")
_ANSWER_LENGTH = 200
# Every other field of the preview's form is an answer.
_OWN_FIELDS = ("csrf_token", "cells", "text", "title", "answers", "step")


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
    return _first_preview(Notebook.of_file(filename, content))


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
        return _first_preview(Notebook("", read_pasted(text)))
    except Refused as refusal:
        page = render_template("group/import.html", messages=describe_first(refusal), pasted=text)
        return page, status_of(refusal)


@blueprint.route("/import", methods=["GET", "POST"])
def answer() -> ResponseReturnValue:
    if request.method == "GET":
        return _to_import_page()
    earlier = _earlier_answers()
    answers = _with_new_answers(earlier)
    notebook = Notebook.of_form(answers)
    reading = _read(notebook.sheets, answers)
    step, messages, status = request.form.get("step", ""), [], 200
    is_open = reading.open_questions or notebook.is_guessed
    if step == "import" and not is_open and _as_shown(earlier, answers):
        kept = notebook_answers.to_keep(reading, notebook.sheets)
        try:
            report = notebooks.import_notebook(
                current_group(), reading.matches, notebook.title, kept
            )
        except Refused as refusal:
            messages, status = describe_first(refusal), status_of(refusal)
        else:
            skipped = reading.already_here + len(report.skipped)
            counts = {"added": len(report.added), "skipped": skipped}
            flash(_("Matches added: %(added)s. Already here, and skipped: %(skipped)s.", **counts))
            return _to_import_page()
    return _page(reading, notebook, step=step, messages=messages), status


def _to_import_page() -> ResponseReturnValue:
    return redirect(url_for("files.import_file"), 303)


def _read(sheets: list[Sheet], answers: Answers) -> Reading:
    return read_notebook(sheets, answers, clients.local_now(), notebooks.known_to(current_group()))


def _first_preview(notebook: Notebook) -> str:
    answers = notebook_answers.remembered(current_group(), notebook.sheets)
    if notebook.letters and answers.get("encoding") in dict(notebook.letters.samples):
        notebook = Notebook.of_file(notebook.title, notebook.text, answers["encoding"])
    return _page(_read(notebook.sheets, answers), notebook, remembers=bool(answers))


def _page(reading: Reading, notebook: Notebook, step: str = "", **more: Any) -> str:
    return render_template(
        "notebook/preview.html",
        preview=Preview(reading, step, asks_letters=notebook.is_guessed),
        wording=wording,
        letters=notebook.letters,
        carried={"answers": json.dumps(reading.answers), **notebook.fields()},
        **more,
    )


def _earlier_answers() -> dict[str, str]:
    try:
        answers = json.loads(request.form.get("answers", "{}"))
    except (ValueError, RecursionError):
        abort(400)
    if not isinstance(answers, dict) or not all(isinstance(it, str) for it in answers.values()):
        abort(400)
    return answers


def _with_new_answers(earlier: Mapping[str, str]) -> dict[str, str]:
    """Of a field that is sent twice, as a hidden blank before a tick, the last value counts."""
    given = {
        key: next((value.strip() for value in reversed(values) if value.strip()), "")
        for key, values in request.form.lists()
        if key not in _OWN_FIELDS
    }
    return {key: value[:_ANSWER_LENGTH] for key, value in {**earlier, **given}.items() if value}


def _as_shown(earlier: Answers, answers: Answers) -> bool:
    """Ticking rows to leave out needs no second look. Any other answer does."""
    changed = {key for key in {*earlier, *answers} if earlier.get(key) != answers.get(key)}
    return all(key.startswith("row:") and key.count(":") == 1 for key in changed)


@blueprint.get("/template.xlsx")
def template() -> ResponseReturnValue:
    words = wording.template_words()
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
