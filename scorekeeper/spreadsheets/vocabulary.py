"""The Turkish and English words that head a column or label a row."""

import re
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from scorekeeper.spreadsheets.memory import remembered
from scorekeeper.spreadsheets.words import words_of


class Kind(Enum):
    """Where a heading has words of several kinds, the first kind here stands."""

    TALLY = """galibiyet galibiyetler galibiyeti yenilgi maglubiyet ortalama ortalamasi ort oynadigi
        kazandigi siralama yuzde oran orani kazanma wins losses average avg mean ranking percent
        rate standings ozet summary yuksek dusuk highest lowest best"""
    START = "devreden devir defterdeki baslangic starting start carried"
    OTHER = """fark farki sayisi adet adedi kac sure suresi dakika dk hafta sezon rubik koz dagitan
        kesen yazan hedef masraf harcama fiyat kalan hesap para parasi ucret tutar tl lira cay kahve
        bira yemek ikram borc bahis kisi derece koltuk kanasta kanastalar fiy kazandi kaybetti eller
        difference diff margin gap lead count duration length minutes mins hours week season rubiks
        trump dealer scorer weather target left price cost paid money stake stakes pot tea coffee
        beer beers drinks food snacks rank position seat canasta canastas won lost hands rounds
        deals weekday counted sayildi temperature"""
    TOTAL = "toplam toplami toplamlar toplamlari yekun top total totals sum subtotal"
    POINTS = """puan puani puanlar puanlari puanimiz skor skoru skorlar sayi pts pt points point
        score scores"""
    DATE = "tarih tarihi tarihler gun gunu date dates day when timestamp datetime"
    TIME = "saat saati zaman time"
    MONTH = "ay month"
    YEAR = "yil yili sene year"
    NOTE = """not notu notlar notlari aciklama aciklamalar yorum yorumlar note notes comment
        comments remark remarks memo description"""
    PARTNER = "es esi ortak ortagi partner partneri teammate"
    WINNER = """kazanan kazananlar kazananin kazananlarin galip galibi galibin galipler yenen
        birinci winner winners winning"""
    LOSER = "kaybeden kaybedenler kaybedenin kaybedenlerin maglup yenilen loser losers losing"
    PLAYER = """oyuncu oyuncusu oyuncular oyunculari oyuncunun oynayan oynayanlar isim ismi isimler
        ad adi adlar kim player players name names who person"""
    TEAM = """takim takimi takimin takimlar taraf tarafi ekip ekibi cift esler ortaklar rakip rakibi
        rakibin rakipler biz bizim onlar onlarin siz team teams side sides pair pairs partners
        partnership opponent opponents us them we they our their"""
    RESULT = "sonuc sonucu durum result results outcome status final"
    HAND = "el eli tur hand round deal"
    MATCH = "parti partisi partiler mac maci oyun oyunu match matches game games"
    PLACE = "yer yeri mekan nerede kimde masa sehir where place venue location table city"
    HOST = "ev evi sahibi deplasman misafir konuk host home away guest visitor"
    COUNTER = "no nr num numara numarasi sira sirasi id number"
    # Words that are also somebody's name.
    EITHER = "bill max min mars hava"


_KIND_OF = {word: kind for kind in Kind for word in kind.value.split()}
_FILLERS = {"s", "of", "the", "per", "played", "genel", "ara", "son", "grand", "running", "over"}
_SIDE_MARKS = {"a": "1", "b": "2", "c": "3", "d": "4", "i": "1", "ii": "2", "iii": "3", "iv": "4"}
_SIDE_MARKS |= {"first": "1", "second": "2", "third": "3", "one": "1", "two": "2", "three": "3"}
_SIDE_MARKS |= {"ikinci": "2", "ucuncu": "3", "dorduncu": "4", "fourth": "4", "four": "4"}
_SPELT_OUT = [
    (re.compile(pattern), spelt)
    for pattern, spelt in (
        (r"(?<=\d)(st|nd|rd|th)\b", ""),
        (r"(?<=[a-zçğıöşü])(?=[A-ZÇĞİÖŞÜ])", " "),
        (r"(?<=\w)\?(?=\w)", "x"),
        ("[#№]", " no "),
        ("[₺$€£]", " money "),
        ("%", " percent "),
    )
]
_OPPONENTS = ("rakip", "rakib", "opponent")

NAMES = (Kind.PLAYER, Kind.TEAM, Kind.PARTNER)
FIGURES = (Kind.POINTS, Kind.TOTAL)


class Heading(NamedTuple):
    """`marks` tell one side's columns from another's. `rest` are the words that mean nothing."""

    kind: Kind | None
    marks: tuple[str, ...]
    rest: tuple[str, ...]

    @property
    def plain(self) -> bool:
        return self.kind is not None and not self.rest


@remembered
def read_heading(text: str) -> Heading:
    text, kinds, marks, rest = text[:80], [], [], []
    for pattern, spelt in _SPELT_OUT:
        text = pattern.sub(spelt, text)
    for word in words_of(text):
        kind = _KIND_OF.get(word)
        if kind:
            kinds.append(kind)
        if kind in (Kind.WINNER, Kind.LOSER) or word.startswith(_OPPONENTS):
            marks.append(kind.name if kind and kind is not Kind.TEAM else "opponent")
        elif word.isdigit() or word in _SIDE_MARKS:
            marks.append(_SIDE_MARKS.get(word, word))
        elif not kind and word not in _FILLERS:
            rest.append(word)
    # "Oyuncu adı" and "Takım adı" both hold names, but only the first holds a player's.
    if Kind.TEAM in kinds and re.search(r"(?i)\b(ad[ıi]|ismi|name)$", text):
        kinds = [kind for kind in kinds if kind is not Kind.PLAYER]
    first = next((kind for kind in Kind if kind in kinds), None)
    return Heading(first, tuple(marks), tuple(rest))


def person_in(heading: str) -> str:
    """Ali, from "Ali", "Ali puan", "Score (Ali)" or "Ali'nin puanı"."""
    if read_heading(heading).kind not in FIGURES or not read_heading(heading).rest:
        return heading
    pieces = re.split(r"[\s():_\[\]]+", re.sub(r"['’]\w{1,3}\b", "", heading))
    kept = [piece for piece in pieces if read_heading(piece).kind not in FIGURES]
    return " ".join(piece for piece in kept if piece.lower() not in _FILLERS).strip(" -–")


def says_total(text: str) -> bool:
    return any(_KIND_OF.get(word) is Kind.TOTAL for word in words_of(text[:80])) or text in "Σ∑="


def is_our_hands_sheet(headings: Sequence[str]) -> bool:
    kinds = [read_heading(text).kind for text in headings[:4]]
    ours = [Kind.DATE, Kind.MATCH, Kind.HAND, Kind.TEAM]
    return kinds == ours and not {"Counted", "Sayıldı"}.isdisjoint(headings)
