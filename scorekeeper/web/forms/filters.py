"""The forms that narrow the list of matches and the league table."""

from wtforms import Field, Form, StringField, ValidationError

from scorekeeper.models import Group
from scorekeeper.stats.scope import Scope
from scorekeeper.web.forms.fields import DayField
from scorekeeper.web.i18n import _


class PeriodForm(Form):
    since = DayField()
    until = DayField()

    def validate_until(self, until: Field) -> None:
        if self.since.data and until.data and until.data < self.since.data:
            raise ValidationError(_("The last day comes before the first."))

    def scope(self, group: Group) -> Scope:
        return Scope(group.id, self.since.data, self.until.data)


class LeagueForm(PeriodForm):
    evening = DayField()

    def scope(self, group: Group) -> Scope:
        if self.evening.data:
            return Scope(group.id, evening=self.evening.data)
        return super().scope(group)


class HistoryForm(PeriodForm):
    player = StringField()
    players = StringField()
    result = StringField()
