"""Encodings, separators and quotation marks."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.decoding import decode
from scorekeeper.formats.json_text import parse_json
from scorekeeper.rules import Refused
from tests.spreadsheets.books import (
    AS_READ,
    TURKISH,
    as_text,
    matches,
)


@pytest.mark.parametrize("separator", ";,\t|")
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1254", "cp857", "mac_turkish"]
)
def test_whatever_encoding_and_separator_excel_chose(encoding, separator):
    assert matches(as_text(TURKISH, separator, encoding)) == AS_READ


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1254", "Date,José,Zoë\r2021-05-14,262,140½\r"),
        ("cp1254", "Date;İpek;Ümit\n14.05.2021;262;140"),
        ("cp857", "Date;Ayşe;Ali\n14.05.2021;262;140"),
    ],
)
def test_a_page_that_a_few_letters_cannot_settle_is_called_a_guess_and_can_be_named(encoding, text):
    assert decode(text.encode(encoding)).guessed
    assert decode(text.encode(encoding), encoding) == (text.encode(), encoding, False)


@pytest.mark.parametrize(
    ("encoding", "one", "other"),
    [
        ("mac_turkish", "Ayşe", "Ali"),
        ("mac_turkish", "Yiğit", "Aslı"),
        ("cp857", "Gökhan", "Ali"),
        ("cp1254", "İpek", "Işık"),
        ("cp1252", "José", "Zoë"),
        ("utf-16-le", "Ann", "Bob"),
        ("utf-16-be", "Ann", "Bob"),
        ("cp1251", "Иван", "Ольга"),
        ("cp1253", "Γιάννης", "Μαρία"),
        ("cp1256", "محمد", "فاطمة"),
    ],
)
def test_a_few_names_among_many_figures_keep_their_letters(encoding, one, other):
    text = f"Date;{one};{other}\r\n" + "14.05.2021;262;140\r\n" * 4
    assert matches(text.encode(encoding)) == [f"2021-05-14 {one} 262, {other} 140"] * 4


def test_json_is_decoded_alike_but_never_as_dos_or_macintosh():
    for name, encoding in [
        ("İpek Işık", "cp1254"),
        ("Ольга Иванова", "cp1251"),
        ("Işık", "utf-32"),
    ]:
        assert parse_json(f'["{name}"]'.encode(encoding)) == [name]
    assert parse_json(f'{" " * 300_000}["Işık"]'.encode()) == ["Işık"]
    with pytest.raises(Refused, match="bad_encoding"):
        parse_json('["Ayşe"]'.encode("mac_turkish"))


def test_the_line_that_names_the_separator():
    assert matches(b"sep=;\r\n" + as_text(TURKISH)) == AS_READ


@settings(max_examples=300)
@given(
    st.lists(st.text() | st.sampled_from(["Ali", "Zeynep", "<meta charset=cp1251>"]), max_size=3)
)
def test_utf8_and_plain_ascii_are_never_taken_for_a_code_page(names):
    document = {"players": names}
    assert parse_json(json.dumps(document, ensure_ascii=False).encode()) == document


def test_cells_quoted_as_excels_clipboard_quotes_them():
    """It quotes only a cell with a line break or a tab, and leaves other quotation marks bare."""
    pasted = (
        "Tarih\tTakım 1\tPuan\tTakım 2\tPuan\tNot\r\n"
        '01.05.2026\t"Ali\nCan"\t280\t"\nOya & Naz"\t150\t"Kral" kazandı\r\n'
        '"\t"\t270\t"\t140\t"dedi ki\n""yeter"""\r\n'
        '"\tAli\t100\tOya\t262\t"\r\n'
        '"\tAli\t101\tOya\t262\t5" ekran\r\n'
    )
    assert matches(pasted.encode()) == [
        '2026-05-01 Ali+Can 280, Oya+Naz 150 ""Kral" kazandı"',
        '2026-05-01 Ali+Can 270, Oya+Naz 140 "dedi ki\n"yeter""',
        '2026-05-01 Ali 100, Oya 262 "dedi ki\n"yeter""',
        '2026-05-01 Ali 101, Oya 262 "5" ekran"',
    ]


def test_quotation_marks_in_two_pasted_notes_swallow_no_row():
    pasted = 'Tarih\tAli\tCan\tNot\n1.5.21\t262\t1\t"şanslı\n2.5.21\t263\t1\tbitti"\n'
    assert matches(pasted.encode()) == [
        '2021-05-01 Ali 262, Can 1 ""şanslı"',
        '2021-05-02 Ali 263, Can 1 "bitti""',
    ]
