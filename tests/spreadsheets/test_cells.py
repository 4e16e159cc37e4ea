"""The ways in which people write points and partners."""

import pytest

from tests.spreadsheets.books import (
    as_text,
    matches,
    rows_of,
)


@pytest.mark.parametrize(
    "text", ["140,5", "140.50", "140½", "140 ½", "140 1/2", " 140,5\xa0", "1.405E+02", "'140,5"]
)
def test_a_half_however_it_is_written(text):
    assert matches(f"Tarih;Ali;Can\n1.2.21;262;{text}".encode()) == [
        "2021-02-01 Ali 262, Can 140.5"
    ]


@pytest.mark.parametrize("text", ["-12", "−12", "–12", "(12)", "12-", "- 12", "-12.0000000001"])
def test_a_loss_however_it_is_written(text):
    assert matches(f"Tarih;Ali;Can\n1.2.21;262;{text}".encode()) == ["2021-02-01 Ali 262, Can -12"]


@pytest.mark.parametrize(
    "joint", ["-", " - ", "–", "&", " & ", "+", "/", ", ", " ve ", " VE ", " and ", " ile ", "\n"]
)
def test_partners_however_they_are_joined(joint):
    rows = rows_of("Tarih;Biz;Puan;Onlar;Puan\n1.2.21;A;262;B;9")
    rows[1][1::2] = [f"Ali{joint}Can", f"Ece{joint}Veli"]
    assert matches(as_text({"": rows})) == ["2021-02-01 Ali+Can 262, Ece+Veli 9"]
