from datetime import datetime

from wtforms import FieldList, Form, FormField, HiddenField, StringField

from scorekeeper.formats.json_text import parse_json
from scorekeeper.formats.match_file import read_match
from scorekeeper.ledger.json_values import read_id, read_object
from scorekeeper.rules import HouseRules, Match, Problem, Refused, clean_name
from scorekeeper.rules.checks import check_players
from scorekeeper.web.forms.fields import PointsField
from scorekeeper.web.forms.house_rules import HouseRulesForm
from scorekeeper.web.wording import game
from scorekeeper.web.wording.problems import ABOUT_A_TOTAL, cause, fill

SEATS = 4


class NewMatchForm(Form):
    match_id = HiddenField()
    # The id of each player whom the page offered, by name, as JSON.
    offered = HiddenField()
    player = FieldList(StringField(), min_entries=SEATS, max_entries=SEATS)
    start = FieldList(PointsField(), min_entries=SEATS, max_entries=SEATS)
    dealer = StringField(default="0")
    house = FormField(HouseRulesForm)

    def first_house_rules(self) -> HouseRules:
        """Those of the group that this form starts."""
        house: HouseRulesForm = self.house.form
        return house.rules()

    def offered_ids(self) -> dict[str, str]:
        offered = read_object(parse_json((self.offered.data or "{}").encode(), "utf-8"))
        return {name: read_id(person) for name, person in offered.items()}

    def has_totals(self) -> bool:
        return any(field.raw_data and field.raw_data[0].strip() for field in self.start)

    def explain(self, refusal: Refused) -> list[str]:
        return [self._explain(found) for found in refusal.problems]

    def _explain(self, found: Problem) -> str:
        field, _dot, name = (found.place.field or "").partition(".")
        if field == "start" and name and found.reason in ABOUT_A_TOTAL:
            return fill(ABOUT_A_TOTAL[found.reason], {**found.facts, "name": name})
        if (rule := name if field == "rules" else field) in game.HOUSE_RULES:
            self.house.form[rule].errors = [cause(found)]
            return f"{game.house_rule(rule)}: {cause(found)}"
        return cause(found)

    def read(self, house_rules: HouseRules, now: datetime) -> Match:
        """Empty seats are skipped."""
        names = [clean_name(field.data or "") for field in self.player]
        seated = [name for name in names if name]
        check_players(seated)
        totals = {
            name: field.raw_data[0]
            for name, field in zip(names, self.start, strict=True)
            if field.raw_data and field.raw_data[0].strip()
        }
        if "" in totals:
            raise Refused.because("bad_players", "start_without_player")
        dealer = {str(seat): name for seat, name in enumerate(names)}.get(self.dealer.data or "")
        if dealer == "" and self.dealer.raw_data:
            raise Refused.because("bad_players", "dealer_seat_empty")
        document = {
            "id": self.match_id.data or None,
            "started": now.isoformat(),
            "players": seated,
            "start": totals,
            "first_dealer": dealer or seated[0],
        }
        return read_match(document, house_rules)
