"""Forms and calls that only a page of an earlier release sends. The app does their jobs now."""

from collections.abc import Mapping

from flask import render_template, request

from scorekeeper.rules import Refused
from scorekeeper.web.errors import status_of
from scorekeeper.web.released.seen import shown_fields
from scorekeeper.web.wording.problems import causes


def ask_again(
    refusal: Refused,
    boxes: Mapping[str, str],
    stored: Mapping[str, str] | None = None,
    anyway: Mapping[str, str] | None = None,
) -> tuple[str, int]:
    """The one page for any such form that is not taken, with all that was typed in it.

    `boxes` gives the label of each field that can be mended. `stored` is what the fields hold now,
    so that a second sending overrules a change of which it has been told.
    """
    faulty = {found.place.field for found in refusal.problems}
    return mending_page(causes(refusal), boxes, stored, anyway, faulty), status_of(refusal)


def mending_page(
    messages: list[str],
    boxes: Mapping[str, str],
    stored: Mapping[str, str] | None = None,
    anyway: Mapping[str, str] | None = None,
    faulty: set[str | None] | None = None,
) -> str:
    typed = request.form.to_dict()
    if stored is not None:
        kept = {name: text for name, text in typed.items() if not name.startswith("was-")}
        typed = kept | shown_fields(stored)
    return render_template(
        "mend.html",
        messages=messages,
        typed=typed | dict(anyway or {}),
        boxes={name: label for name, label in boxes.items() if name in typed},
        queried=anyway is not None,
        faulty=faulty or (),
    )
