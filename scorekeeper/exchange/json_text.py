"""From the bytes of a file, as an editor saved them, to parsed JSON."""

import json
from decimal import Decimal
from typing import Any

from scorekeeper import limits
from scorekeeper.rules import Refused
from scorekeeper.rules.problems import problem

_TURKISH_WINDOWS = "cp1254"
_TURKISH_TEXT = set("çğıöşüâîûÇĞİÖŞÜÂÎÛ¼½¾’“”")


def parse_json(content: bytes) -> Any:
    """Numbers stay exact. Nesting is limited, and a field given twice is refused."""
    limits.refuse_over(limits.IMPORT_BYTES, len(content), "large_file")
    try:
        document = json.loads(_decode(content), parse_float=Decimal, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        raise Refused.because("bad_json", line=error.lineno, column=error.colno) from None
    except RecursionError:
        raise Refused.because("too_large", "too_deep", most=limits.NESTING) from None
    except Refused:
        raise
    except (ValueError, ArithmeticError):
        raise Refused.because("bad_number", "huge_number") from None
    limits.refuse_over(limits.NESTING, _depth(document), "too_deep")
    return document


def _decode(content: bytes) -> str:
    encoding = json.detect_encoding(content)
    try:
        return content.decode(encoding).lstrip("\ufeff")
    except UnicodeDecodeError:
        text = content.decode(_TURKISH_WINDOWS, errors="replace")
    # Any bytes decode as Notepad's "ANSI", so it is believed only when Turkish comes out.
    if encoding == "utf-8" and all(letter.isascii() or letter in _TURKISH_TEXT for letter in text):
        return text
    raise Refused.because("bad_encoding")


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields:
            raise Refused(problem("bad_json", "field_twice").at(field=name[:40]))
        fields[name] = value
    return fields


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
