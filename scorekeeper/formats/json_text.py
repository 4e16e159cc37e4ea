"""From the bytes of a file, as an editor saved them, to parsed JSON."""

import json
import re
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager, suppress
from decimal import Decimal
from typing import Any

from scorekeeper import limits
from scorekeeper.decoding import DOS, MACINTOSH, Decoded, decode
from scorekeeper.rules import Refused
from scorekeeper.rules.problems import problem

_CONTINUATION_BYTES = bytes(range(0x80, 0xC0))
# An object, but not a Rich Text document; or a list, but not a heading such as "[1]".
_JSON_OPENING = re.compile(rb'\s*(\{(?!\\rtf)|\[\s*[{\["\]])')


def parse_json(content: bytes, encoding: str = "") -> Any:
    """Numbers stay exact. Nesting is limited, and a field given twice is refused."""
    return parse_piece(as_utf8(content, encoding))


def parse_piece(utf8: bytes, start: int = 0, end: int | None = None, depth: int = 0) -> Any:
    """The value between two offsets, which lies within `depth` lists and objects."""
    text = utf8[start:end].decode()
    with json_errors(utf8, lambda at: start + len(text[:at].encode())):
        document = _STRICT.decode(text)
    limits.refuse_over(limits.NESTING, depth + _depth(document), "too_deep")
    return document


@contextmanager
def json_errors(utf8: bytes, offset_of: Callable[[int], int]) -> Iterator[None]:
    """Refuses whatever the decoder cannot read. `offset_of` finds its position in the file."""
    try:
        yield
    except json.JSONDecodeError as error:
        raise _bad_json(utf8, offset_of(error.pos)) from None
    except RecursionError:
        raise Refused.because("too_large", "too_deep", most=limits.NESTING) from None
    except Refused:
        raise
    except (ValueError, ArithmeticError):
        raise Refused.because("bad_number", "huge_number") from None


def _bad_json(utf8: bytes, offset: int) -> Refused:
    line = utf8[utf8.rfind(b"\n", 0, offset) + 1 : offset]
    column = len(line.translate(None, _CONTINUATION_BYTES)) + 1
    return Refused.because("bad_json", line=utf8.count(b"\n", 0, offset) + 1, column=column)


def looks_like_json(content: bytes) -> bool:
    try:
        return _JSON_OPENING.match(_decoded(content).utf8) is not None
    except Refused:
        return False


def as_utf8(content: bytes, encoding: str = "") -> bytes:
    limits.refuse_over(limits.IMPORT_BYTES, len(content), "large_file")
    text = decode(content, encoding) if encoding else _decoded(content)
    # JSON has no preview, in which someone could see that one of these was taken for the other.
    if text.encoding in (DOS, MACINTOSH):
        raise Refused.because("bad_encoding")
    return text.utf8


def _decoded(content: bytes) -> Decoded:
    """Nearly all JSON is UTF-8, and once the detector has run it keeps 26 MB."""
    # UTF-16 can pass for UTF-8, but has a zero beside every bracket.
    if b"\0" not in content:
        with suppress(Refused):
            return decode(content, "utf-8")
    return decode(content)


def refuse_repeated(name: str, earlier: Container[str]) -> None:
    if name in earlier:
        raise Refused(problem("bad_json", "field_twice").at(field=name[:40]))


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        refuse_repeated(name, fields)
        fields[name] = value
    return fields


_STRICT = json.JSONDecoder(parse_float=Decimal, object_pairs_hook=_object)


def _depth(document: object) -> int:
    level, depth = [document], 0
    while level := [value for value in level if isinstance(value, dict | list)]:
        depth += 1
        level = [
            child
            for value in level
            for child in (value.values() if isinstance(value, dict) else value)
        ]
    return depth
