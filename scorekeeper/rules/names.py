"""Players' names: shown as typed, compared with both Turkish and English capitals in mind."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

T = TypeVar("T")

LONGEST_NAME = 40
# Longer text fits no name's limit, and composing its accents could take seconds.
LONGEST_CLEANED = 400

_PLACEHOLDER = "(?)"
_TURKISH_CAPITALS = str.maketrans("Iİ", "ıi")
_JOINERS = "\u200c\u200d"
# The flag of Scotland, say, is a black flag followed by invisible tags.
_FLAG_OR_LETTER = re.compile("\U0001f3f4[\U000e0020-\U000e007f]+|.")
_OFTEN_LEFT_OUT = re.compile("[\u200c\U000e0020-\U000e007f]")
# Letters and signs that are drawn as empty space.
_BLANK = re.compile("[\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159\U000e0000-\U000e0fff]")


def clean_name(typed: str) -> str:
    """Drops stray spaces and invisible characters, and composes accents.

    The joiners that Persian and emoji need stay. A name that shows as nothing becomes empty.
    """
    name = _tidied(typed)
    return name if len(name) > LONGEST_CLEANED or any(map(_shows, name)) else ""


def stored_name(stored: str) -> str:
    """The first release stored names that show as nothing. Each stays itself, behind a mark."""
    if name := clean_name(stored):
        return name
    blank = _tidied(stored)
    return blank and _tidied((_PLACEHOLDER + blank)[:LONGEST_NAME])


def _tidied(typed: str) -> str:
    spaced = " ".join(typed.split())
    if len(spaced) > LONGEST_CLEANED:
        return spaced
    kept = "".join(
        part
        for part in _FLAG_OR_LETTER.findall(spaced)
        if part in _JOINERS or unicodedata.category(part[0]) not in ("Cc", "Cf", "Cs")
    )
    return unicodedata.normalize("NFC", " ".join(kept.split()).strip(f" {_JOINERS}"))


def _shows(letter: str) -> bool:
    kind = unicodedata.category(letter)
    return kind not in ("Mn", "Me", "Cf", "Zs") and not _BLANK.match(letter)


def _loosely(name: str) -> str:
    return (name if name.isascii() else _OFTEN_LEFT_OUT.sub("", name)).casefold()


def _turkish_lower(name: str) -> str:
    return name.translate(_TURKISH_CAPITALS).casefold()


# "ALI" is Ali on an English keyboard and "IŞIK" is Işık on a Turkish one, yet Sıla is not Sila.
SPELLINGS: tuple[Callable[[str], str], ...] = (str, _turkish_lower, _loosely)


def find_name(typed: str, names: Sequence[str]) -> int | None:
    """The index of the name that `typed` spells, whatever its letter case."""
    wanted = clean_name(typed)
    for spelling in SPELLINGS:
        spelt = spelling(wanted)
        for index, name in enumerate(names):
            if spelling(name) == spelt:
                return index
    return None


class NameIndex(Generic[T]):
    """Finds what is filed under a name as `find_name` would, however many names there are."""

    def __init__(self) -> None:
        self._filed: dict[tuple[int, str], list[T]] = {}

    def add(self, name: str, value: T) -> None:
        for key in _keys_of(name):
            self._filed.setdefault(key, []).append(value)

    def all(self, name: str) -> list[T]:
        """The closest spelling first."""
        return [*dict.fromkeys(one for key in _keys_of(name) for one in self._filed.get(key, ()))]

    def find(self, name: str) -> T | None:
        return next((self._filed[key][0] for key in _keys_of(name) if key in self._filed), None)


def _keys_of(name: str) -> list[tuple[int, str]]:
    return [(way, spelling(name)) for way, spelling in enumerate(SPELLINGS)]
