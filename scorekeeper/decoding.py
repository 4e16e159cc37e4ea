"""From a file's bytes to its text, for spreadsheets and JSON alike."""

import codecs
import re
from typing import NamedTuple

import chardet

from scorekeeper.limits import KILOBYTE
from scorekeeper.rules import Refused

# Excel's "CSV", "CSV (MS-DOS)" and "CSV (Macintosh)" on a Turkish computer.
WINDOWS, DOS, MACINTOSH = "cp1254", "cp857", "mac-turkish"
CODE_PAGES = (WINDOWS, DOS, MACINTOSH, "cp1251", "cp1253", "cp1256")
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_CHUNK = 64 * KILOBYTE
# Some editors add a byte-order mark at every save.
_BYTE_ORDER_MARKS = re.compile(b"^(?:%s){1,100}" % codecs.BOM_UTF8)


class Decoded(NamedTuple):
    """`guessed` text may have wrong letters, so whoever sent it is told the encoding."""

    utf8: bytes
    encoding: str
    guessed: bool = False


def decode(content: bytes, encoding: str = "") -> Decoded:
    if encoding:
        return Decoded(_to_utf8(content, encoding), encoding)
    detected = chardet.detect(
        content,
        max_bytes=len(content) + 1,
        include_encodings=(*_UNICODE, *CODE_PAGES),
        no_match_encoding="utf-8",
        compat_names=False,
    )["encoding"]
    if detected is None:
        raise Refused.because("bad_format", "file_unknown")
    guessed = detected in CODE_PAGES and detected != WINDOWS
    return Decoded(_to_utf8(content, detected), detected, guessed)


def _to_utf8(content: bytes, encoding: str) -> bytes:
    # Never held as one text, in which a single emoji would make every letter take four bytes.
    chunks = (content[at : at + _CHUNK] for at in range(0, len(content), _CHUNK))
    try:
        utf8 = b"".join(text.encode() for text in codecs.iterdecode(chunks, encoding))
    except UnicodeError:
        raise Refused.because("bad_encoding") from None
    return _BYTE_ORDER_MARKS.sub(b"", utf8)
