"""Worked merges, for the Python and the script alike.

A case gives only what differs from a new match of Ali and Ayşe, and `scores` for bare sides.
"""

import pytest

from scorekeeper import ledger
from scorekeeper.ledger.wire import write_copy
from tests.cases import load_cases
from tests.support.clients import TWO
from tests.support.copies import hand, match, sheet_ids
from tests.support.phone_edits import loaded

cases = pytest.mark.parametrize("case", load_cases("merges"), ids=lambda case: case["name"])


def whole(brief):
    def with_sides(given):
        scores = enumerate(given.get("scores", ()))
        sides = [{"seats": [seat], "score": score} for seat, score in scores]
        rest = {name: value for name, value in given.items() if name != "scores"}
        return {"sides": sides, "dealer": None, "trump": None} | rest

    hands = [
        hand("", 0, 0, 0)
        | with_sides(given)
        | {"corrections": [*map(with_sides, given.get("corrections", ()))]}
        for given in brief.get("hands", ())
    ]
    return match(names=brief.get("seated", TWO)) | brief | {"hands": hands}


def check(case, merge, sheet_of):
    a, b, merged = whole(case["a"]), whole(case["b"]), whole(case["merged"])
    assert merge(a, b) == merged
    assert merge(b, a) == merged
    expected = [case["sheet"], case.get("clashes", []), case.get("deleted", [])]
    assert sheet_ids(sheet_of(merged)) == expected


@cases
def test_in_python(case):
    check(
        case,
        lambda a, b: write_copy(ledger.merge(loaded(a), loaded(b))),
        lambda copy: ledger.sheet_of(loaded(copy)),
    )


@cases
def test_in_the_script(node, case):
    check(
        case,
        lambda a, b: node.call("ledger/merge", "merge", a, b),
        lambda copy: node.call("ledger/sheet", "sheetOf", copy),
    )
