import unicodedata
from decimal import Decimal

import pytest
from hypothesis import given

from scorekeeper.rules import Refused, clean_name, find_name, format_points, parse_points
from scorekeeper.rules.checks import check_name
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


@pytest.fixture(params=["Python", "TypeScript"])
def names(request):
    """`clean_name` and `check_name`, in each language."""
    if request.param == "Python":
        return clean_name, check_name
    node = request.getfixturevalue("node")
    return (
        lambda *values: node.call("rules/names", "cleanName", *values),
        lambda *values: node.call("rules/checks", "checkName", *values),
    )


PERSIAN = "علی\u200cرضا"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize("name", [PERSIAN, "👨\u200d👩\u200d👧", "❤\ufe0f\u200d🔥", SCOTLAND])
def test_a_name_keeps_its_joiners(names, name):
    clean, check = names
    assert clean(f"\u200c {name}\u200b\u200d") == name
    check(name)


def test_a_name_that_was_stored_without_its_joiner_is_the_same_player(names):
    _, check = names
    with pytest.raises(Refused) as refusal:
        check(PERSIAN, [PERSIAN.replace("\u200c", "")])
    assert refusal.value.problems[0].reason == "same_name"


@pytest.mark.parametrize(
    "name",
    ["\u3164", "\u2800 \u2800", "\ufe0f", "\u200c\u200d", "\u115f\u1160", "\u034f"],
    ids=ascii,
)
def test_a_name_that_shows_as_nothing_is_refused(names, name):
    _, check = names
    with pytest.raises(Refused) as refusal:
        check(name)
    assert refusal.value.problems[0].reason == "empty_name"


def test_80_000_combining_marks_are_refused_without_being_put_in_order(names):
    clean, check = names
    name = "a" + "\u0301\u0316" * 40_000
    assert not unicodedata.is_normalized("NFC", clean(name)[:3])
    with pytest.raises(Refused) as refusal:
        check(name)
    assert refusal.value.problems[0].reason == "long_name"
