"""What was answered about a notebook, kept with its import for the next time that it comes.

An answer about a row is keyed by the row's place. It is kept by the row's figures instead, so that
rows, columns and notes can be added anywhere.
"""

import hashlib
import re
from collections import Counter
from collections.abc import Mapping, Sequence

from sqlalchemy import select

from scorekeeper.spreadsheets import Reading
from scorekeeper.spreadsheets.cells import Shape, shape_of
from scorekeeper.spreadsheets.grid import Row, Sheet
from scorekeeper.spreadsheets.memory import one_reading
from scorekeeper.spreadsheets.records import LEAVE_OUT
from scorekeeper.store.tables import Group, Import, db

_ROW = re.compile(r"(?<=^row:)[^.]+\.[^.]+")
# Some of a notebook's rows, by which it is known again.
_SAMPLE, _SAMPLE_ROWS = "rows", 50
_ABOVE = "above-"


@one_reading()
def to_keep(reading: Reading, sheets: Sequence[Sheet]) -> dict[str, str]:
    """A doubtful row that was not answered counts as left out."""
    answers = reading.answers | {doubt.key: LEAVE_OUT for doubt in reading.doubts}
    marks = _marks(sheets)
    kept = _rekeyed({k: v for k, v in answers.items() if not k.startswith("every:")}, marks)
    scored = sorted(mark for mark in marks.values() if not mark.startswith(_ABOVE))
    return kept | {_SAMPLE: " ".join(scored[:_SAMPLE_ROWS])}


@one_reading()
def remembered(group: Group, sheets: Sequence[Sheet]) -> dict[str, str]:
    """From this notebook's last import. Another may mean other things by the same words."""
    standing = select(Import.answers).where(Import.group_id == group.id, ~Import.undone)
    earlier = db.session.scalars(standing.order_by(Import.id.desc())).all()
    places = {mark: place for place, mark in _marks(sheets).items()} if earlier else {}
    for kept in earlier:
        sample = kept.get(_SAMPLE, "").split()
        if sample and 2 * len(places.keys() & sample) >= len(sample):
            return _rekeyed({key: it for key, it in kept.items() if key != _SAMPLE}, places)
    return {}


def _rekeyed(answers: Mapping[str, str], rows: Mapping[str, str]) -> dict[str, str]:
    rekeyed = {}
    for key, answer in answers.items():
        if not (row := _ROW.search(key)):
            rekeyed[key] = answer
        elif row[0] in rows:
            rekeyed[f"row:{rows[row[0]]}{key[row.end() :]}"] = answer
    return rekeyed


def _marks(sheets: Sequence[Sheet]) -> dict[str, str]:
    """For each row's place, its figures and how often those have come so far."""
    marks, seen = {}, Counter[str]()
    for index, sheet in enumerate(sheets):
        digests, below = {}, ""
        for row in reversed(sheet.rows):
            scored = {Shape.NUMBER, Shape.TOTALS}.intersection(map(shape_of, row.cells))
            below = _digest(row) if scored else below
            # Headings repeat, so a table is known by its first figures.
            digests[row.number] = below if scored else _ABOVE + below
        for number, digest in reversed(digests.items()):
            seen[digest] += 1
            marks[f"{index}.{number}"] = f"{digest}.{seen[digest]}"
    return marks


def _digest(row: Row) -> str:
    # Digits alone, so that it holds when dates are written anew, or the encoding is in question.
    figures = " ".join(text for text in row.cells if shape_of(text) is not Shape.TEXT)
    numbers = sorted(re.findall("[1-9][0-9]*", figures))
    return hashlib.sha256(" ".join(numbers).encode()).hexdigest()[:12]
