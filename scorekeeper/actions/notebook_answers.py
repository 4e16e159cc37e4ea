"""What was answered about a notebook, kept with its import for the next time that it comes.

An answer about a row is keyed by the row's place. It is kept by the row's figures instead, so that
rows, columns and notes can be added anywhere.
"""

import hashlib
import re
from collections import Counter
from collections.abc import Mapping, Sequence

from sqlalchemy import select

from scorekeeper.models import Group, Import, db
from scorekeeper.notebooks import Reading
from scorekeeper.notebooks.cells import Shape, shape_of
from scorekeeper.notebooks.grid import Row, Sheet
from scorekeeper.notebooks.memory import one_reading
from scorekeeper.notebooks.records import LEAVE_OUT

_ROW = re.compile(r"(?<=^row:)[^.]+\.[^.]+")
# Some of a notebook's rows, by which it is known again.
_SAMPLE, _SAMPLE_ROWS = "rows", 50


@one_reading()
def to_keep(reading: Reading, sheets: Sequence[Sheet]) -> dict[str, str]:
    """A doubtful row that was not answered counts as left out."""
    answers = reading.answers | {doubt.key: LEAVE_OUT for doubt in reading.doubts}
    kept = _rekeyed(
        {k: v for k, v in answers.items() if not k.startswith("every:")}, _marks(sheets)
    )
    return kept | {_SAMPLE: " ".join(sorted(_scored_rows(sheets))[:_SAMPLE_ROWS])}


@one_reading()
def remembered(group: Group, sheets: Sequence[Sheet]) -> dict[str, str]:
    """From this notebook's last import. Another may mean other things by the same words."""
    standing = select(Import.answers).where(Import.group_id == group.id, ~Import.undone)
    earlier = db.session.scalars(standing.order_by(Import.id.desc())).all()
    rows = _scored_rows(sheets) if earlier else set()
    for kept in earlier:
        sample = kept.get(_SAMPLE, "").split()
        if sample and 2 * len(rows.intersection(sample)) >= len(sample):
            places = {mark: place for place, mark in _marks(sheets).items()}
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
        digests = [*map(_digest, sheet.rows)]
        for at in reversed(range(len(digests) - 1)):
            # Headings repeat, so a table is known by its first figures.
            if not _is_scored(sheet.rows[at]):
                digests[at] = f"above-{digests[at + 1].removeprefix('above-')}"
        for row, digest in zip(sheet.rows, digests, strict=True):
            seen[digest] += 1
            marks[f"{index}.{row.number}"] = f"{digest}.{seen[digest]}"
    return marks


def _is_scored(row: Row) -> bool:
    return any(shape_of(text) in (Shape.NUMBER, Shape.TOTALS) for text in row.cells)


def _scored_rows(sheets: Sequence[Sheet]) -> set[str]:
    return {_digest(row) for sheet in sheets for row in sheet.rows if _is_scored(row)}


def _digest(row: Row) -> str:
    # Digits alone, so that it holds when dates are written anew, or the encoding is in question.
    numbers = sorted(re.findall("[1-9][0-9]*", " ".join(row.cells)))
    return hashlib.sha256(" ".join(numbers).encode()).hexdigest()[:12]
