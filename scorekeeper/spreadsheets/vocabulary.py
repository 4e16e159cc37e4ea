"""The Turkish and English words that head a column or label a row."""

import re
import unicodedata
from enum import Enum
from functools import lru_cache
from typing import NamedTuple


class Kind(Enum):
    """Where a heading has words of several kinds, the first kind here stands."""

    TALLY = """galibiyet yenilgi maglubiyet ortalama oynadigi kazandigi siralama wins losses
        average ranking standings best"""
    START = "devreden devir baslangic starting start carried"
    OTHER = """fark farki sayisi sure suresi dakika dk hafta rubik koz dagitan hedef masraf hesap
        para parasi tutar borc alacak odeme ucret fiyat cay yemek icecek kazandi yer mekan
        difference margin duration minutes week trump dealer target cost money debt paid food
        drinks rank won hands where place venue location"""
    TOTAL = "toplam toplami toplamlar total totals sum subtotal"
    POINTS = "puan puani puanlar skor skoru sayi sonuc pts points score scores result"
    DATE = "tarih tarihi gun date day when"
    TIME = "saat saati time"
    YEAR = "yil sene year"
    NOTE = "not notlar aciklama aciklamalar yorum note notes comment comments remarks"
    PARTNER = "es esi ortak ortagi partner"
    WINNER = "kazanan kazananlar galip winner winners winning"
    LOSER = "kaybeden kaybedenler maglup loser losers losing"
    OPPONENT = "rakip rakibi rakipler opponent opponents"
    PLAYER = "oyuncu oyuncular oyuncunun isim ad adi soyad kim player players name names who"
    TEAM = """takim takimi takimin takiminin taraf ekip biz bizim onlar team side us them we they
        our their"""
    HAND = "el tur hand round deal"
    MATCH = "parti mac oyun masa match game table"
    COUNTER = "no sira id number"


_KIND_OF = {word: kind for kind in Kind for word in kind.value.split()}
_FILLERS = {"of", "the", "genel", "ara", "son", "grand", "final", "mi", "s", "st", "nd", "rd", "th"}
_LETTERS = {"a": "1", "b": "2", "c": "3", "d": "4"}
_SIDES = (Kind.WINNER, Kind.LOSER, Kind.OPPONENT)
_WORD = re.compile(r"[^\W\d_]+|\d+")
_CAMEL_CASE = re.compile(r"(?<=[a-zçğıöşü])(?=[A-ZÇĞİÖŞÜ])")

NAMES = (Kind.PLAYER, Kind.PARTNER, Kind.TEAM, *_SIDES)
FIGURES = (Kind.POINTS, Kind.TOTAL)


class Heading(NamedTuple):
    """`kind` is None unless every word is known. `marks` tell one side from another."""

    kind: Kind | None
    marks: tuple[str, ...]


def fold(text: str) -> str:
    """Sets case and accents aside, so that TARİH, Tarih and TARIH are one word."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text[:200].replace("ı", "i"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter)).casefold()


def words_of(text: str) -> list[str]:
    return _WORD.findall(fold(text[:200]))


def kinds_in(text: str) -> set[Kind]:
    return {_KIND_OF[word] for word in words_of(text) if word in _KIND_OF}


@lru_cache(maxsize=1024)
def read_heading(text: str) -> Heading:
    kinds, marks = [], []
    for word in words_of(_CAMEL_CASE.sub(" ", text[:200]).replace("#", " no ")):
        if kind := _KIND_OF.get(word):
            kinds.append(kind)
            marks += [kind.name] if kind in _SIDES else []
        elif word.isdigit() or word in _LETTERS:
            marks.append(_LETTERS.get(word, word))
        elif word not in _FILLERS:
            return Heading(None, ())
    return Heading(next((kind for kind in Kind if kind in kinds), None), tuple(marks))


def person_in(heading: str) -> str:
    """Ali, from "Ali", "Ali puan", "Score (Ali)" or "Ali'nin puanı"."""
    if read_heading(heading).kind or kinds_in(heading).isdisjoint(FIGURES):
        return heading
    pieces = re.split(r"[\s():_]+", re.sub(r"['’]\w{1,3}\b", "", heading))
    return " ".join(it for it in pieces if read_heading(it).kind not in FIGURES).strip(" -–")
