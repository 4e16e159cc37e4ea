"""The spreadsheet reader's questions, in the player's language."""

from collections.abc import Mapping
from datetime import date

from scorekeeper.rules import format_points
from scorekeeper.spreadsheets import wording
from scorekeeper.spreadsheets.proposal import Column
from scorekeeper.spreadsheets.records import Question, Spot
from scorekeeper.translations import N_
from scorekeeper.web.i18n import _
from scorekeeper.web.wording import times
from scorekeeper.web.wording.problems import fill

_MESSAGES = wording.QUESTIONS | wording.DOUBTS | wording.REMARKS


def where(spot: Spot) -> str:
    message = N_("Sheet “%(sheet)s”, row %(row)s") if spot.sheet else N_("Row %(row)s")
    return fill(message, spot._asdict())


def say(question: Question) -> str:
    return _filled(_MESSAGES[question.reason], question.facts)


def choices(question: Question) -> list[tuple[str, str]]:
    words = wording.ROLES if question.reason == "column" else wording.CHOICES
    return [(choice, _filled(words[choice], question.facts)) for choice in question.choices]


def column_name(column: Column) -> str:
    heading = " ".join(column.heading[:40].split())
    return f"{column.letter} “{heading}”" if heading else column.letter


def encoding_name(encoding: str) -> str:
    return _(wording.ENCODINGS[encoding])


def _filled(message: str, facts: Mapping[str, object]) -> str:
    return fill(message, {name: _worded(fact) for name, fact in facts.items()})


def _worded(fact: object) -> object:
    if isinstance(fact, list):
        return "–".join(map(format_points, fact))
    if isinstance(fact, Column):
        return column_name(fact)
    if isinstance(fact, str):
        return " ".join(fact.split())
    return times.date(fact) if isinstance(fact, date) else fact
