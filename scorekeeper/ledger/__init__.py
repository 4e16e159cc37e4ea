"""Copies of a match: editing one, reading its sheet, and bringing two together.

Pure, and the same as `static/js/match/` name for name. Tests hold the two to each other.
"""

from scorekeeper.ledger.copy import Copy, CopyHand, Stint, Version
from scorekeeper.ledger.merging import merge, reconcile
from scorekeeper.ledger.records import copy_from, record_of
from scorekeeper.ledger.sheet import Sheet, sheet_of

__all__ = [
    "Copy",
    "CopyHand",
    "Sheet",
    "Stint",
    "Version",
    "copy_from",
    "merge",
    "reconcile",
    "record_of",
    "sheet_of",
]
