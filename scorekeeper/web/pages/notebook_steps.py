"""The two steps of importing a spreadsheet, as their templates draw them."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from itertools import groupby
from typing import Any

from flask import render_template

from scorekeeper.decoding import CODE_PAGES
from scorekeeper.rules import Match, standing, teams
from scorekeeper.spreadsheets.reading import Reading
from scorekeeper.spreadsheets.records import Answers, Question
from scorekeeper.web.wording import notebooks as wording

_AT_ONCE = 50
_WORD = re.compile(rb"[A-Za-z\x80-\xff]{1,20}")


def is_settled(question: Question, answers: Answers) -> bool:
    """A proposal counts once the player has sent it back."""
    return bool(question.answer) and question.key in answers


def first_step(reading: Reading, given: Answers, **more: Any) -> str:
    """Of a very long list it shows what is not settled, and the rest comes next time."""

    def all_settled(questions: list[Question]) -> bool:
        return all(is_settled(question, given) for question in questions)

    layouts, names = reading.layouts, reading.names
    if len(layouts) > _AT_ONCE:
        layouts = sorted(layouts, key=lambda it: all_settled(reading.questions_about(it)))
    if len(names) > _AT_ONCE:
        names = sorted(names, key=lambda name: all_settled([name]))
    return render_template(
        "notebook/tables.html",
        reading=reading,
        layouts=layouts[:_AT_ONCE],
        names=names[:_AT_ONCE],
        wording=wording,
        **more,
    )


def second_step(reading: Reading, page: int, **more: Any) -> str:
    doubted = [entry for entry in reading.entries if entry.doubts]
    pages = math.ceil(max(len(reading.found), len(doubted), len(reading.remarks), 1) / _AT_ONCE)
    page = min(max(page, 1), pages)
    shown = slice((page - 1) * _AT_ONCE, page * _AT_ONCE)
    found = sorted(reading.found, key=lambda it: it[0].evening or date.min)[shown]
    evenings = groupby(found, lambda it: it[0].evening)
    reasons = Counter(doubt.reason for doubt in reading.doubts if doubt.choices)
    examples = {doubt.reason: doubt for doubt in reversed(reading.doubts) if doubt.choices}
    return render_template(
        "notebook/matches.html",
        reading=reading,
        evenings=[(evening, list(matches)) for evening, matches in evenings],
        doubted=doubted[shown],
        common=[(examples[reason], count) for reason, count in reasons.items() if count > 2],
        remarks=reading.remarks[shown],
        page=page,
        pages=pages,
        sides=_sides,
        wording=wording,
        **more,
    )


def _sides(match: Match) -> Iterator[tuple[str, object, bool]]:
    """Each side's names, its total, and whether it won."""
    result = standing(match)
    for team in teams(len(match.players)):
        names = " & ".join(match.players[seat] for seat in team)
        yield names, result.totals[team[0]], team[0] in result.winners


def spellings(content: bytes) -> Iterator[tuple[str, str]]:
    """A few of a text file's words, in each code page that can read it."""
    words = (word for word in _WORD.findall(content) if not word.isascii())
    sample = b", ".join([*dict.fromkeys(words)][:3])
    for page in CODE_PAGES:
        with suppress(UnicodeError):
            content.decode(page)
            yield page, f"{sample.decode(page)} ({wording.encoding_name(page)})"
