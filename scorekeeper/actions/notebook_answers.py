"""What was answered about a notebook, kept with its import for the next time that it comes.

An answer about a row is keyed by the row's place. It is kept by the row's content instead, so that
rows can be added anywhere.
"""

import hashlib
import re
from collections import Counter
from collections.abc import Mapping, Sequence

from sqlalchemy import select

from scorekeeper.models import Group, Import, db
from scorekeeper.notebooks import Reading
from scorekeeper.notebooks.grid import Row, Sheet
from scorekeeper.notebooks.records import LEAVE_OUT

_ROW = re.compile(r"(?<=^row:)[^.]+\.[^.]+")
# Some of a notebook's rows, by which it is known again.
_SAMPLE, _SAMPLE_ROWS = "rows", 50


def to_keep(reading: Reading, sheets: Sequence[Sheet]) -> dict[str, str]:
    """A doubtful row that was not answered counts as left out."""
    answers = reading.answers | {doubt.key: LEAVE_OUT for doubt in reading.doubts}
    kept = _rekeyed(
        {k: v for k, v in answers.items() if not k.startswith("every:")}, _marks(sheets)
    )
    return kept | {_SAMPLE: " ".join(sorted(_scored_rows(sheets))[:_SAMPLE_ROWS])}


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
    """For each row's place, its content and how often that has come so far."""
    marks, seen = {}, Counter[str]()
    for index, sheet in enumerate(sheets):
        for row in sheet.rows:
            seen[digest := _digest(row, sheet.name)] += 1
            marks[f"{index}.{row.number}"] = f"{digest}.{seen[digest]}"
    return marks


def _scored_rows(sheets: Sequence[Sheet]) -> set[str]:
    rows = (row for sheet in sheets for row in sheet.rows)
    return {_digest(row) for row in rows if sum(text[-1:].isdigit() for text in row.cells) > 1}


def _digest(row: Row, sheet_name: str = "") -> str:
    # ASCII alone, so that it holds while the encoding is in question.
    text = "|".join(filter(None, (sheet_name, *row.cells))).encode("ascii", "ignore")
    return hashlib.sha256(text).hexdigest()[:12]
