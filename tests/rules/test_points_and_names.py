from decimal import Decimal

import pytest
from hypothesis import given

from scorekeeper.rules import Refused, clean_name, find_name, format_points, parse_points
from tests.strategies import multiples


@pytest.mark.parametrize(
    ("typed", "points"),
    [
        *[(text, "12.5") for text in ("12,5", "12.5", "12½", "12 ½", "12 1/2", " 12,50\u00a0")],
        ("4+7,5+3", "14.5"),
        ("4 + 7½ + 1/2", "12"),
        ("−5", "-5"),
        ("-5½", "-5.5"),
        ("20-3¼", "16.75"),
        (",5", "0.5"),
        ("0", "0"),
    ],
)
def test_points_are_read_as_people_type_them(typed, points):
    assert parse_points(typed) == Decimal(points)


@pytest.mark.parametrize(
    "typed",
    ["", "NaN", "sNaN", "1_0", "1e1", "121/2", "12 5", "1.000", "1,2,5", "4++3", "4+", "1/3", "١٢"],
)
def test_what_could_be_misread_is_refused(typed):
    with pytest.raises(Refused):
        parse_points(typed)


@given(multiples(-9999, 9999, parts=4))
def test_points_read_back_as_they_are_shown(points):
    assert parse_points(format_points(points, signed=True)) == points


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("ayşe", "Ayşe"),
        ("AYŞE ", "Ayşe"),
        ("Ays\u0327e", "Ayşe"),
        ("IŞIK", "Işık"),
        ("ışık", "Işık"),
        ("ipek", "İpek"),
        ("İPEK", "İpek"),
        ("ALI", "Ali"),
        ("ALİ", "Ali"),
        ("SILA", "Sıla"),
        ("sila", "Sila"),
    ],
)
def test_a_name_is_found_whatever_its_letter_case(typed, name):
    names = ["Ayşe", "Işık", "İpek", "Ali", "Sila", "Sıla"]
    assert names[find_name(typed, names)] == name


def test_a_name_keeps_its_dots_and_loses_what_cannot_be_seen():
    assert clean_name("\ufeff İpek \t Işık\x1b\u202e ") == "İpek Işık"
