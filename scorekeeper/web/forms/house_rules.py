from collections.abc import Iterator

from wtforms import BooleanField, Form, StringField

from scorekeeper.rules import STANDARD, HouseRules, Problem
from scorekeeper.rules.problems import problem, refuse_any
from scorekeeper.web.forms.fields import PointsField


class HouseRulesForm(Form):
    target = PointsField()
    rubik_line = PointsField()
    opening = PointsField()
    raised_opening = PointsField()
    raised_above = PointsField()
    clean = PointsField()
    dirty = PointsField()
    clean_twos = PointsField()
    dirty_twos = PointsField()
    trump_factor = PointsField()
    going_out = PointsField()
    fiy = PointsField()
    never_opened = PointsField()
    pair_rounding = StringField()
    raised_stays = BooleanField(false_values=("False", ""))

    def rules(self) -> HouseRules:
        """A blank field takes the standard value."""
        refuse_any(
            refusal.problems[0].at(field=field.short_name)
            for field in self
            if (refusal := getattr(field, "refusal", None))
        )
        typed = {name: value for name, value in self.data.items() if value is not None}
        rules = HouseRules(**vars(STANDARD) | typed)
        refuse_any([*rules.problems()] or _contradictions(rules))
        return rules


def _contradictions(rules: HouseRules) -> Iterator[Problem]:
    """Allowed in a file, which may change one value alone, but surely a slip in this form."""
    if rules.rubik_line >= rules.target:
        yield problem("bad_number", "line_above_target", target=rules.target).at(field="rubik_line")
    if rules.raised_opening < rules.opening:
        too_low = problem("bad_number", "raised_below_opening", opening=rules.opening)
        yield too_low.at(field="raised_opening")
