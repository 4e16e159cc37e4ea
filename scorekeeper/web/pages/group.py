"""The group itself: its name and links, the browser's other groups, and leaving or deleting it."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper import limits
from scorekeeper.actions import groups
from scorekeeper.rules import Refused
from scorekeeper.web import clients, memberships
from scorekeeper.web.access import can_write, current_group, watchable
from scorekeeper.web.errors import status_of
from scorekeeper.web.i18n import _
from scorekeeper.web.links import join_link, qr_code
from scorekeeper.web.wording.problems import cause

blueprint = Blueprint("group", __name__, url_prefix="/group")


@blueprint.get("")
@watchable
def show(messages: list[str] | None = None) -> str:
    group = current_group()
    keys = {"full": group.key} if can_write() else {}
    links = {kind: join_link(key) for kind, key in (keys | {"watch": group.watch_key}).items()}
    return render_template(
        "group/page.html",
        group=group,
        links={kind: (link, qr_code(link)) for kind, link in links.items()},
        others=[held for held in memberships.memberships() if held.group is not group],
        may_create=clients.may_create_groups(),
        messages=messages,
    )


@blueprint.post("/name")
def rename() -> ResponseReturnValue:
    try:
        groups.rename_group(current_group(), request.form.get("name", ""))
    except Refused as refusal:
        return show([cause(found) for found in refusal.problems]), status_of(refusal)
    flash(_("The name is saved."))
    return redirect(url_for(".show"), 303)


@blueprint.post("/links/<any(full, watch):kind>")
def replace_link(kind: str) -> ResponseReturnValue:
    group = current_group()
    groups.replace_key(group, watch=kind == "watch")
    memberships.join(group, group.key)
    flash(_("The link is replaced. Everyone who used the old one must scan the new code."))
    return redirect(url_for(".show"), 303)


@blueprint.post("/leave")
@watchable
def leave() -> ResponseReturnValue:
    memberships.leave(current_group())
    return redirect(url_for("home.index"), 303)


@blueprint.post("/delete")
def delete() -> ResponseReturnValue:
    groups.delete_group(current_group())
    flash(
        _(
            "The group is deleted. Whoever runs the server can bring it back for %(days)s days.",
            days=limits.DAYS_TO_RECOVER_A_GROUP,
        )
    )
    return redirect(url_for("home.index"), 303)
