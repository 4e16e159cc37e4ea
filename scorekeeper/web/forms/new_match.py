from collections.abc import Sequence
from datetime import datetime

from wtforms import FieldList, Form, FormField, HiddenField, StringField

from scorekeeper.actions.roster import Roster
from scorekeeper.formats.json_text import parse_json
from scorekeeper.formats.match_file import read_match
from scorekeeper.models import Player
from scorekeeper.rules import HouseRules, Match, Problem, Refused, clean_name
from scorekeeper.rules.checks import check_players
from scorekeeper.rules.names import looks_alike
from scorekeeper.rules.problems import problem, refuse_any
from scorekeeper.web.forms.fields import PointsField
from scorekeeper.web.forms.house_rules import HouseRulesForm
from scorekeeper.web.i18n import N_
from scorekeeper.web.wording import game
from scorekeeper.web.wording.problems import cause, fill

SEATS = 4

_ABOUT_A_TOTAL = {
    "start_too_high": N_("%(name)s's total must be below %(target)s."),
    "unreadable_number": N_("%(name)s's total, “%(text)s”, is not a number. Type it like 12,5."),
    "bad_points": N_("%(name)s's total must be from %(low)s to %(high)s, in steps of %(step)s."),
}


class NewMatchForm(Form):
    """A match begun offline also sends its `started` time, its `rules`, and any `rematch_of`."""

    match_id = HiddenField()
    # An earlier release's form, or a program's, cannot answer a question about a name.
    ask_names = HiddenField()
    # The names that were asked about. Sending them again answers that they are new players.
    asked = HiddenField()
    rematch_of = HiddenField()
    started = HiddenField()
    rules = HiddenField()
    player = FieldList(StringField(), min_entries=SEATS, max_entries=SEATS)
    start = FieldList(PointsField(), min_entries=SEATS, max_entries=SEATS)
    dealer = StringField(default="0")
    house = FormField(HouseRulesForm)

    def first_house_rules(self) -> HouseRules:
        """Those of the group that this form starts."""
        house: HouseRulesForm = self.house.form
        return house.rules()

    def has_totals(self) -> bool:
        return any(field.raw_data and field.raw_data[0].strip() for field in self.start)

    def check_dealer(self) -> None:
        """Asks, where `read` would let the first player deal for an empty seat."""
        chosen = self.dealer.data if self.dealer.raw_data else None
        for seat, field in enumerate(self.player):
            if chosen == str(seat) and not clean_name(field.data or ""):
                raise Refused.because("bad_players", "dealer_seat_empty")

    def check_names(self, names: Sequence[str], players: Sequence[Player]) -> None:
        """Asks about a name that a player once had, or that looks like a player's."""
        roster = Roster(players)
        known = [roster.current.find(name) for name in names]
        for name, player in zip(names, known, strict=True):
            renamed = None if player else roster.find(name)
            if renamed and renamed not in known:
                raise Refused.because("bad_players", "former_name", name=name, now=renamed.name)
        asked, self.asked.data = self.asked.data, ", ".join(names)
        absent = [player.name for player in players if player not in known]
        refuse_any(
            problem("bad_players", "like_a_player", name=name, other=other)
            for name, player in zip(names, known, strict=True)
            for other in absent
            if not player and looks_alike(name, other) and asked != self.asked.data
        )

    def explain(self, refusal: Refused) -> list[str]:
        return [self._explain(found) for found in refusal.problems]

    def _explain(self, found: Problem) -> str:
        field, _dot, name = (found.place.field or "").partition(".")
        if field == "start" and name and found.reason in _ABOUT_A_TOTAL:
            return fill(_ABOUT_A_TOTAL[found.reason], {**found.facts, "name": name})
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
        document = {
            "id": self.match_id.data or None,
            "started": self.started.data or now.isoformat(),
            "players": seated,
            "start": totals,
            "first_dealer": dealer or seated[0],
            "rules": parse_json(self.rules.data.encode()) if self.rules.data else None,
        }
        return read_match(document, house_rules)
