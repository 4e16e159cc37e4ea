"""What only a server has of a group: its links, and joining, leaving or deleting it."""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper import limits
from scorekeeper.rules import Refused
from scorekeeper.store import groups
from scorekeeper.store.matches import find_match
from scorekeeper.web import memberships
from scorekeeper.web.access import can_write, current_group, public, watchable
from scorekeeper.web.errors import status_of
from scorekeeper.web.i18n import _
from scorekeeper.web.idempotency import derived_key
from scorekeeper.web.links import follow_pasted, join_link, qr_code
from scorekeeper.web.pages import to_sheet
from scorekeeper.web.pages.screens import app_page
from scorekeeper.web.wording.problems import describe_first

blueprint = Blueprint("group", __name__)


@blueprint.get("/group")
@public
def show() -> str:
    return app_page()


@blueprint.get("/group/links")
@watchable
def links() -> str:
    group = current_group()
    keys = {"full": group.key} if can_write() else {}
    keys["watch"] = group.watch_key
    links = {kind: join_link(key) for kind, key in keys.items()}
    return render_template(
        "group/links.html",
        group=group,
        links={kind: (link, qr_code(link)) for kind, link in links.items()},
        keys=keys,
        others=[held for held in memberships.memberships() if held.group is not group],
    )


@blueprint.post("/group/links/<any(full, watch):kind>")
@public
def replace_link(kind: str) -> ResponseReturnValue:
    """Public, since replacing the members' link shuts out the form's own second sending."""
    watch, old = kind == "watch", request.form.get("replaces", "")
    new = derived_key("replace link", kind, old)
    if groups.group_with_key(new) is None:
        group = current_group()
        if not can_write():
            abort(403)
        groups.replace_key(group, watch=watch, old=old, new=new)
    # None if the page showed a link that some other form has replaced.
    if replaced := groups.group_with_key(new):
        memberships.join(replaced, new)
        if watch:
            flash(_("The link is replaced. Everyone who used the old one must scan the new code."))
        else:
            flash(_("Both links are replaced. Everyone else must scan a new code."))
    return redirect(url_for(".links"), 303)


@blueprint.route("/join", methods=["GET", "POST"])
@public
def join() -> ResponseReturnValue:
    """For an installed app, which is never handed a scanned link."""
    if request.method != "POST":
        return render_template("group/join.html")
    try:
        group, invitation = follow_pasted(request.form.get("link", ""))
    except Refused as refusal:
        messages = describe_first(refusal)
        return render_template("group/join.html", messages=messages), status_of(refusal)
    memberships.join(group, invitation.key)
    if (match := find_match(group, invitation.match_id)) and not match.deleted:
        return to_sheet(match)
    return redirect(url_for("home.index", group=group.id), 303)


@blueprint.post("/group/leave")
@watchable
def leave() -> ResponseReturnValue:
    memberships.leave(current_group())
    return redirect(url_for("home.index"), 303)


@blueprint.post("/group/delete")
@public
def delete() -> ResponseReturnValue:
    """Public, since deleting the group shuts out the form's own second sending."""
    group = memberships.deleted_group(request.args.get("group", type=int))
    if group is None:
        group = current_group()
        if not can_write():
            abort(403)
        groups.delete_group(group)
    flash(
        _(
            "“%(name)s” is deleted. Whoever runs the server can bring it back for %(days)s days.",
            name=group.name or _("Group"),
            days=limits.DAYS_TO_RECOVER_A_GROUP,
        )
    )
    return redirect(url_for("home.index"), 303)
