"""Players' names: shown as typed, compared with both Turkish and English capitals in mind."""

import unicodedata
from collections.abc import Callable, Sequence

LONGEST_NAME = 40

_TURKISH_CAPITALS = str.maketrans("Iİ", "ıi")
_EMOJI_JOINER = "\u200d"


def clean_name(typed: str) -> str:
    """Drops stray spaces and invisible characters, and composes accents."""
    visible = "".join(
        letter
        for letter in typed
        if letter.isspace()
        or letter == _EMOJI_JOINER
        or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    )
    return unicodedata.normalize("NFC", " ".join(visible.split()).strip(f" {_EMOJI_JOINER}"))


def _turkish_lower(name: str) -> str:
    return name.translate(_TURKISH_CAPITALS).casefold()


# "ALI" is Ali on an English keyboard and "IŞIK" is Işık on a Turkish one, yet Sıla is not Sila.
_SPELLINGS: tuple[Callable[[str], str], ...] = (str, _turkish_lower, str.casefold)


def find_name(typed: str, names: Sequence[str]) -> int | None:
    """The index of the name that `typed` spells, whatever its letter case."""
    wanted = clean_name(typed)
    for spelling in _SPELLINGS:
        spelt = spelling(wanted)
        for index, name in enumerate(names):
            if spelling(name) == spelt:
                return index
    return None
