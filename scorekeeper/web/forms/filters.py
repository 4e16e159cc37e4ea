"""The forms that narrow history and records."""

from wtforms import Form, StringField

from scorekeeper.models import Group
from scorekeeper.stats.scope import Scope
from scorekeeper.web.forms.fields import DayField


class PeriodForm(Form):
    since = DayField()
    until = DayField()

    def scope(self, group: Group) -> Scope:
        return Scope(group.id, self.since.data, self.until.data)


class HistoryForm(PeriodForm):
    player = StringField()
    players = StringField()
    result = StringField()
