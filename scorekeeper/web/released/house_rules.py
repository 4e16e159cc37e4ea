"""The rules that the group's next matches begin with."""

from flask import Blueprint, flash, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from scorekeeper.actions.groups import change_house_rules
from scorekeeper.rules import STANDARD, HouseRules, Refused
from scorekeeper.web.access import current_group
from scorekeeper.web.forms.house_rules import HouseRulesForm, rules_as_typed
from scorekeeper.web.i18n import _
from scorekeeper.web.pages import to_screen
from scorekeeper.web.released import ask_again
from scorekeeper.web.released.seen import changed_fields
from scorekeeper.web.wording import game

blueprint = Blueprint("house_rules", __name__)


@blueprint.post("/group/rules")
def edit() -> ResponseReturnValue:
    """After a return to the standard rules, the query holds the values that Undo puts back."""
    group, standard = current_group(), rules_as_typed(STANDARD)
    typed = request.form.to_dict()
    if "reset" in typed:
        typed = standard
    elif "undo" in typed:
        typed = {name: request.args[name] for name in standard if name in request.args}

    def change(stored: HouseRules) -> HouseRules:
        shown = rules_as_typed(stored)
        changes = {name: typed[name] for name in changed_fields(shown, typed)}
        return HouseRulesForm(MultiDict(shown | changes)).rules()

    try:
        change_house_rules(group, change)
    except Refused as refusal:
        boxes = {name: game.house_rule(name) for name in standard}
        return ask_again(refusal, boxes, rules_as_typed(group.house_rules))
    flash(_("Saved. New matches will be played by these rules."))
    return to_screen("/group/rules")
