"""Fields that read what people type, the same in both languages."""

import re
from datetime import date, datetime
from decimal import Decimal
from typing import Any

from wtforms import Field
from wtforms.widgets import DateInput, DateTimeLocalInput, TextInput

from scorekeeper.ledger.wire import MATCH_YEARS
from scorekeeper.rules import Refused, format_points, parse_points
from scorekeeper.web.wording.problems import cause

_TURKISH_DATE = re.compile(r"(\d{1,2})\.(\d{1,2})\.(\d{4})")


class _ParsedField(Field):
    """Blank gives None. What was typed is shown again as it was, even if it cannot be read."""

    widget: Any = TextInput()
    refusal: Refused | None = None

    def parse(self, text: str) -> Any:
        raise NotImplementedError

    def show(self, value: Any) -> str:
        raise NotImplementedError

    def process_formdata(self, valuelist: list[str]) -> None:
        if not valuelist:
            return
        self.data = None
        if valuelist[0].strip():
            try:
                self.data = self.parse(valuelist[0].strip())
            except Refused as refusal:
                self.refusal = refusal
                raise ValueError(cause(refusal.problems[0])) from None

    def _value(self) -> str:
        if self.raw_data:
            return str(self.raw_data[0])
        return "" if self.data is None else self.show(self.data)


class PointsField(_ParsedField):
    def parse(self, text: str) -> Decimal:
        return parse_points(text)

    def show(self, value: Decimal) -> str:
        return format_points(value)


class LocalTimeField(_ParsedField):
    widget = DateTimeLocalInput()

    def parse(self, text: str) -> Any:
        iso = _TURKISH_DATE.sub(lambda day: f"{day[3]}-{day[2]:0>2}-{day[1]:0>2}", text)
        try:
            moment = datetime.fromisoformat(iso)
        except ValueError:
            raise Refused.because("bad_date", "bad_day") from None
        if moment.tzinfo or moment.year not in MATCH_YEARS:
            raise Refused.because("bad_date", "bad_day")
        return moment

    def show(self, value: Any) -> str:
        return f"{value:%Y-%m-%dT%H:%M}"


class DayField(LocalTimeField):
    widget: Any = DateInput()

    def parse(self, text: str) -> date:
        moment: datetime = super().parse(text)
        return moment.date()

    def show(self, value: date) -> str:
        return value.isoformat()
