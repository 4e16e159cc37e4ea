from datetime import datetime

from wtforms import FieldList, Form, HiddenField, StringField

from scorekeeper.exchange.json_text import parse_json
from scorekeeper.exchange.match_file import read_match
from scorekeeper.rules import HouseRules, Match, Refused, clean_name
from scorekeeper.rules.checks import check_players
from scorekeeper.web.forms.fields import PointsField

SEATS = 4


class NewMatchForm(Form):
    """A match begun offline also sends its `started` time, its `rules`, and any `rematch_of`."""

    match_id = HiddenField()
    rematch_of = HiddenField()
    started = HiddenField()
    rules = HiddenField()
    player = FieldList(StringField(), min_entries=SEATS, max_entries=SEATS)
    start = FieldList(PointsField(), min_entries=SEATS, max_entries=SEATS)
    dealer = StringField(default="0")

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
