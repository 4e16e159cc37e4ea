"""From a file's bytes to its text, for spreadsheets and JSON alike."""

import codecs
import json
import re
from contextlib import suppress
from typing import NamedTuple

from scorekeeper.limits import KILOBYTE
from scorekeeper.rules import Refused

# Excel's "CSV", "CSV (MS-DOS)" and "CSV (Macintosh)" on a Turkish computer.
TURKISH_PAGES = WINDOWS, DOS, MACINTOSH = ("cp1254", "cp857", "mac-turkish")
CODE_PAGES = (*TURKISH_PAGES, "cp1251", "cp1253", "cp1256")
_CHUNK = 64 * KILOBYTE
_NOT_TURKISH = re.compile(r"[^\0-\x7f\xa0çğıöşüâîûéëÇĞİÖŞÜÂÎÛ¼½¾–—’“”…]|[a-z][İÛ]|([”…]|\wÜ)[a-z]")


class Decoded(NamedTuple):
    """`guessed` text may have wrong letters, so whoever sent it is told the encoding."""

    utf8: bytes
    encoding: str
    guessed: bool = False


def decode(content: bytes, encoding: str = "") -> Decoded:
    """With no `encoding`, the text is Unicode or in one of the code pages."""
    with suppress(UnicodeError):
        # chardet turns round the bytes of unmarked UTF-16 that is mostly figures.
        return _recoded(content, encoding or json.detect_encoding(content))
    if encoding:
        raise Refused.because("bad_encoding")
    # Loaded only for such a file.
    import chardet

    first = re.search(rb"[\x80-\xff]|\Z", content)
    sample = content[max(first.start() - 100, 0) if first else 0 :][:_CHUNK]
    # A few names are too little for chardet's statistics, which read "İpek" as "ıpek".
    fit = [
        page for page in (WINDOWS, DOS) if not _NOT_TURKISH.search(sample.decode(page, "replace"))
    ]
    pages = fit[:1] or CODE_PAGES
    found = chardet.detect(
        sample, include_encodings=pages, no_match_encoding=pages[0], compat_names=False
    )["encoding"]
    if found is None:
        raise Refused.because("bad_format", "file_unknown")
    with suppress(UnicodeError):
        return _recoded(content, found)._replace(guessed=WINDOWS not in fit)
    raise Refused.because("bad_encoding")


def _recoded(content: bytes, encoding: str) -> Decoded:
    """Never held as one text, in which a single emoji would make every letter take four bytes."""
    chunks = (content[at : at + _CHUNK] for at in range(0, len(content), _CHUNK))
    return Decoded(
        b"".join(text.encode() for text in codecs.iterdecode(chunks, encoding)), encoding
    )
