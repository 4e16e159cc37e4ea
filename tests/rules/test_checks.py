from decimal import Decimal

import pytest

from scorekeeper.formats.match_file import read_match
from scorekeeper.rules import Refused, standing

TWO, THREE, FOUR = ["Ali", "Ayşe"], ["Ali", "Ayşe", "Can"], ["Ali", "Ayşe", "Can", "Elif"]
OPENED = {"table": 9}


def match_of(players, *figures, seating=None, **fields):
    seating = seating or {2: [[0], [1]], 3: [[0], [1, 2]], 4: [[0, 2], [1, 3]]}[len(players)]
    sides = [
        {"players": [players[seat] for seat in seats], **side}
        for seats, side in zip(seating, figures, strict=True)
    ]
    return {"players": players, "hands": [{"sides": sides}], **fields}


@pytest.mark.parametrize(
    ("code", "document"),
    [
        ("bad_number", match_of(TWO, {"clean": 16}, OPENED)),
        ("bad_number", match_of(TWO, {"clean": 1.5}, OPENED)),
        ("bad_number", match_of(TWO, {"clean": True}, OPENED)),
        ("bad_number", match_of(TWO, {"table": float("nan")}, OPENED)),
        ("bad_number", match_of(TWO, {"table": Decimal("12.5" + "0" * 40 + "1")}, OPENED)),
        ("bad_number", match_of(TWO, {"table": Decimal("1e-9999999")}, OPENED)),
        ("bad_number", match_of(TWO, {"table": Decimal("1e9999999")}, OPENED)),
        ("bad_number", match_of(TWO, {"table": None}, OPENED)),
        ("bad_number", {"players": TWO, "start": {"Ali": None}}),
        ("bad_number", {"players": TWO, "rules": {"target": None}}),
        ("bad_number", match_of(TWO, {"hand": 6.25}, OPENED)),
        ("bad_number", match_of(TWO, {"score": 10000}, OPENED)),
        ("bad_number", match_of(THREE, {"score": 5}, {"score": 10.25})),
        ("bad_number", {"players": TWO, "start": {"Ali": 260}}),
        ("bad_number", {"players": TWO, "rules": {"target": 0}}),
        ("bad_number", {"players": TWO, "rules": {"pair_rounding": "up"}}),
        ("bad_players", {}),
        ("bad_players", {"players": ["Ali"]}),
        ("bad_players", {"players": [*FOUR, "Işık"]}),
        ("bad_players", {"players": ["Ayşe", "AYŞE "]}),
        ("bad_players", {"players": ["Ali", " "]}),
        ("bad_players", {"players": TWO, "start": {"Can": 5}}),
        ("bad_players", {"players": FOUR, "start": {"Ali": 5, "Can": 6}}),
        ("unknown_field", match_of(TWO, {"tabel": 9}, OPENED)),
        ("unknown_field", match_of(TWO, {"score": 0, "clean": 1}, OPENED)),
        ("unknown_field", {"players": TWO, "rules": {"goal": 300}}),
        ("bad_sides", match_of(THREE, OPENED, {"score": 1}, {"score": 1}, seating=[[0], [1], [2]])),
        ("bad_sides", match_of(THREE, OPENED, OPENED, seating=[[0], [0, 1]])),
        ("bad_sides", match_of(TWO, OPENED, OPENED, seating=[[0], [0, 1]])),
        ("bad_sides", match_of(FOUR, OPENED, OPENED, seating=[[0], [1, 2]])),
        ("unopened_scored", match_of(TWO, {"never_opened": True, "fiys_unplayed": 1}, OPENED)),
        ("bad_id", {"players": TWO, "id": "a b"}),
        ("bad_date", {"players": TWO, "started": "2026-01-01T20:00"}),
    ],
)
def test_a_record_that_contradicts_itself_is_refused(code, document):
    with pytest.raises(Refused) as refusal:
        read_match(document)
    assert refusal.value.code == code


OUT = {"dirty": 1, "fiys_played": 2, "table": 20, "went_out": True}


@pytest.mark.parametrize(
    ("codes", "document"),
    [
        ([], match_of(TWO, {"table": 50}, {"table": 40, "hand": 1})),
        ([], match_of(TWO, {"table": 80}, {"never_opened": True, "hand": 20})),
        ([], match_of(TWO, {"clean": 1, "dirty": 1, "table": 7.5}, OPENED)),
        (["table_too_low"], match_of(TWO, {"clean": 1, "dirty_trump": 1, "table": 7}, OPENED)),
        (["table_too_low"], match_of(TWO, {"dirty_twos": 1, "table": 6.5}, OPENED)),
        (
            ["too_many_canastas"],
            match_of(TWO, {"dirty": 11, "table": 44}, {"dirty_twos": 1, "table": 9}),
        ),
        (["too_many_canastas"], match_of(TWO, {"clean_trump": 6, "table": 44}, OPENED)),
        (
            ["too_many_canastas"],
            match_of(TWO, {"clean": 15, "table": 53}, {"clean": 1, "table": 9}),
        ),
        (["out_holding_cards"], match_of(TWO, OUT | {"hand": 1}, OPENED)),
        (["out_holding_cards"], match_of(THREE, OUT | {"hand": 1}, OPENED)),
        ([], match_of(FOUR, OUT | {"hand": 1}, OPENED)),
        ([], match_of(TWO, OUT | {"fiys_played": 0}, {"score": 12})),
        ([], match_of(TWO, OUT | {"fiys_played": 0}, OPENED | {"fiys_unplayed": 2})),
        (["solo_without_fiy"], match_of(THREE, OPENED, OUT)),
        ([], match_of(THREE, {"score": 4}, OUT)),
        ([], match_of(THREE, OUT, {"table": 5}, start={"Ayşe": 120})),
        (["below_opening"], match_of(THREE, OUT, {"table": 5}, start={"Ayşe": 120, "Can": 101})),
    ],
)
def test_only_what_proper_play_cannot_produce_is_queried(codes, document):
    assert [query.code for query in standing(read_match(document)).hands[0].queries] == codes
