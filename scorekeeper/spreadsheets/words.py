"""Text with its case and accents set aside, so that TARİH, Tarih and TARIH are one word."""

import re
import unicodedata

_WORD = re.compile(r"[^\W\d_]+|\d+")


def fold(text: str) -> str:
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text[:200].replace("ı", "i"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter)).casefold()


def words_of(text: str) -> list[str]:
    return _WORD.findall(fold(text))
