"""A field that reads points as people type them, the same in both languages."""

from wtforms import Field
from wtforms.widgets import TextInput

from scorekeeper.rules import Refused, format_points, parse_points
from scorekeeper.web.wording.problems import cause


class PointsField(Field):
    """Blank gives None. What was typed is shown again as it was, even if it cannot be read."""

    widget = TextInput()
    refusal: Refused | None = None

    def process_formdata(self, valuelist: list[str]) -> None:
        if not valuelist:
            return
        self.data = None
        if typed := valuelist[0].strip():
            try:
                self.data = parse_points(typed)
            except Refused as refusal:
                self.refusal = refusal
                raise ValueError(cause(refusal.problems[0])) from None

    def _value(self) -> str:
        if self.raw_data:
            return str(self.raw_data[0])
        return "" if self.data is None else format_points(self.data)
