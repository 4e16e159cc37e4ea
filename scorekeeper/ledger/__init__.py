"""Copies of a match: editing one, reading its sheet, and bringing two together.

Pure. `static/js/ledger/` does the same on a phone, and tests hold the two to each other.
"""

from scorekeeper.ledger.copy import Copy, CopyHand, Stint, Version
from scorekeeper.ledger.merge import merge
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
    "record_of",
    "sheet_of",
]
