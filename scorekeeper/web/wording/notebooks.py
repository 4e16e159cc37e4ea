"""The spreadsheet reader's questions, in the player's language."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date

from scorekeeper.decoding import CODE_PAGES
from scorekeeper.rules import format_points
from scorekeeper.spreadsheets import wording
from scorekeeper.spreadsheets.layouts import Column
from scorekeeper.spreadsheets.records import Question, Spot
from scorekeeper.translations import N_
from scorekeeper.web.i18n import _
from scorekeeper.web.wording import times
from scorekeeper.web.wording.problems import fill

_MESSAGES = wording.QUESTIONS | wording.DOUBTS | wording.REMARKS
_LONGEST_QUOTED = 160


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


def spellings(content: bytes) -> Iterator[tuple[str, str]]:
    """A few of a text file's words, in each code page that can read it."""
    words = (it for it in re.findall(rb"[A-Za-z\x80-\xff]{1,20}", content) if not it.isascii())
    sample = b", ".join([*dict.fromkeys(words)][:3])
    for page in CODE_PAGES:
        with suppress(UnicodeError):
            content.decode(page)
            yield page, f"{sample.decode(page)} ({encoding_name(page)})"


def _filled(message: str, facts: Mapping[str, object]) -> str:
    return fill(message, {name: _worded(fact) for name, fact in facts.items()})


def _worded(fact: object) -> object:
    if isinstance(fact, list):
        return "–".join(map(format_points, fact))
    if isinstance(fact, Column):
        return column_name(fact)
    if isinstance(fact, str):
        return " ".join(fact[:_LONGEST_QUOTED].split())
    return times.date(fact) if isinstance(fact, date) else fact
