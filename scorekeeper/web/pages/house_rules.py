"""The rules that the group's next matches begin with."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.actions.groups import set_house_rules
from scorekeeper.rules import STANDARD
from scorekeeper.web.access import current_group
from scorekeeper.web.forms.house_rules import HouseRulesForm
from scorekeeper.web.i18n import _

blueprint = Blueprint("house_rules", __name__)


@blueprint.route("/group/rules", methods=["GET", "POST"])
def edit() -> ResponseReturnValue:
    group = current_group()
    form = HouseRulesForm(request.form, obj=group.house_rules)
    if request.method == "POST" and (rules := STANDARD if "reset" in request.form else form.read()):
        set_house_rules(group, rules)
        flash(_("Saved. New matches will be played by these rules."))
        return redirect(url_for(".edit"), 303)
    page = render_template("group/house_rules.html", form=form)
    return page, 422 if form.errors else 200
