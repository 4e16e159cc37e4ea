"""The rules that the group's next matches begin with."""

from typing import Any

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from scorekeeper.actions.groups import change_house_rules
from scorekeeper.rules import STANDARD, HouseRules, Refused
from scorekeeper.web.access import current_group
from scorekeeper.web.errors import status_of
from scorekeeper.web.forms.fields import mark_problems
from scorekeeper.web.forms.house_rules import HouseRulesForm, rules_as_typed
from scorekeeper.web.forms.seen import changed_fields
from scorekeeper.web.i18n import _

blueprint = Blueprint("house_rules", __name__)


@blueprint.route("/group/rules", methods=["GET", "POST"])
def edit() -> ResponseReturnValue:
    """After a return to the standard rules, the query holds the values that Undo puts back."""
    group, resetting, status = current_group(), "reset" in request.form, 200
    standard = rules_as_typed(STANDARD)
    former = {name: request.args[name] for name in standard if name in request.args}
    typed = standard if resetting else former if "undo" in request.form else request.form.to_dict()
    form = HouseRulesForm(MultiDict(typed), obj=group.house_rules)

    def change(stored: HouseRules) -> HouseRules:
        shown = rules_as_typed(stored)
        changes = {name: typed[name] for name in changed_fields(shown, typed)}
        return HouseRulesForm(MultiDict(shown | changes)).rules()

    if request.method == "POST":
        try:
            before = rules_as_typed(change_house_rules(group, change))
        except Refused as refusal:
            mark_problems(form, refusal)
            status = status_of(refusal)
        else:
            now = rules_as_typed(group.house_rules)
            undo: dict[str, Any] = dict(before.items() - now.items()) if resetting else {}
            if not undo:
                flash(_("Saved. New matches will be played by these rules."))
            return redirect(url_for(".edit", **undo), 303)
    stored = rules_as_typed(group.house_rules)
    return render_template(
        "group/house_rules.html", form=form, stored=stored, former=former
    ), status
