"""A past match: its date, its players and their final totals."""

from collections.abc import Sequence
from datetime import datetime, time
from decimal import Decimal
from typing import Any, TypeVar

from wtforms import FieldList, Form, HiddenField, StringField

from scorekeeper.rules import HouseRules, Match, Refused, check_match, clean_name, format_points
from scorekeeper.rules.checks import SCORE_SPAN, check_players
from scorekeeper.rules.records import teams
from scorekeeper.web.forms.fields import DayField, PointsField
from scorekeeper.web.i18n import _
from scorekeeper.web.wording.problems import cause

T = TypeVar("T")
_PLACES = 4
_NOON = time(12)


class ResultForm(Form):
    """Empty places are skipped. With four names the first two are partners."""

    match_id = HiddenField()
    date = DayField()
    player = FieldList(StringField(), min_entries=_PLACES, max_entries=_PLACES)
    total = FieldList(PointsField(), min_entries=_PLACES, max_entries=_PLACES)

    def read(self, house_rules: HouseRules, now: datetime) -> Match | None:
        """None when a field is marked with an error. Refuses what no one field is to blame for."""
        self.validate()
        if not (self.date.data or self.date.errors):
            self.date.errors = [cause(Refused.because("bad_date", "bad_day").problems[0])]
        names = [clean_name(field.data or "") for field in self.player]
        for name, field in zip(names, self.total, strict=True):
            if field.data is not None and not name:
                field.errors = [_("Type whose total this is.")]
            elif field.data is not None:
                field.errors = [cause(found) for found in SCORE_SPAN.problems(field.data, "total")]
        seated = _crossed([place for place, name in enumerate(names) if name])
        players = tuple(names[place] for place in seated)
        check_players(players)
        totals = self._totals([self.total[place] for place in seated])
        if any(field.errors for field in (self.date, *self.total)):
            return None
        started = datetime.combine(self.date.data, _NOON, now.tzinfo)
        record = Match(players, rules=house_rules, started=started, result=totals)
        check_match(record)
        return record

    @staticmethod
    def _totals(fields: list[Any]) -> tuple[Decimal, ...]:
        """One partner speaks for both."""
        totals = [field.data for field in fields]
        for team in teams(len(fields)):
            given = next((totals[seat] for seat in team if totals[seat] is not None), None)
            if given is None and not any(fields[seat].errors for seat in team):
                fields[team[0]].errors = [_("Type the final total.")]
            for seat in team:
                totals[seat] = given if totals[seat] is None else totals[seat]
        return tuple(totals)


def fields_of(record: Match) -> dict[str, str]:
    """What the form shows for a match. A second partner's total is left for the first to give."""
    totals = [format_points(total) for total in record.result[: len(teams(len(record.players)))]]
    by_seat = {"player": record.players, "total": (totals + [""] * _PLACES)[: len(record.players)]}
    return {"date": f"{record.started:%Y-%m-%d}"} | {
        f"{kind}-{place}": text
        for kind, texts in by_seat.items()
        for place, text in enumerate((_crossed(texts) + [""] * _PLACES)[:_PLACES])
    }


def _crossed(items: Sequence[T]) -> list[T]:
    """Partners sit opposite. Changing the middle two leads from places to seats, and back."""
    return [items[at] for at in (0, 2, 1, 3)] if len(items) == _PLACES else [*items]
