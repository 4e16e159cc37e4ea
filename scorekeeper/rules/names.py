"""Players' names: shown as typed, compared with both Turkish and English capitals in mind."""

import re
import unicodedata
from collections.abc import Callable, Sequence

LONGEST_NAME = 40
# Longer text fits no name's limit, and composing its accents could take seconds.
LONGEST_CLEANED = 400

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
    spaced = " ".join(typed.split())
    if len(spaced) > LONGEST_CLEANED:
        return spaced
    kept = "".join(
        part
        for part in _FLAG_OR_LETTER.findall(spaced)
        if part in _JOINERS or unicodedata.category(part[0]) not in ("Cc", "Cf", "Cs")
    )
    name = " ".join(kept.split()).strip(f" {_JOINERS}")
    return unicodedata.normalize("NFC", name) if any(map(_shows, name)) else ""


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
