"""A large export parsed one match at a time. Parsed whole, it would take ten times its size.

`json` reads every value. Only the outer object and its long lists are stepped through here, since
`json` has no public way to do that, and `ijson` cannot say on which line a mistake is.
"""

import json
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from scorekeeper import limits
from scorekeeper.formats.json_text import as_utf8, json_errors, parse_piece, refuse_repeated

_FIRST_WINDOW = 8 * limits.KILOBYTE
# A token that a window cuts short, such as `-Infinit`, starts at most this far from its end.
_LONGEST_TOKEN = 16
# A match at the limits of hands and corrections has about three quarters of each.
_MOST_COMMAS, _MOST_BRACKETS = 2_000_000, 600_000
# The barest hands take eleven bytes for each.
_MOST_BRACKETS_IN_A_FILE = limits.IMPORT_BYTES // 8
_MOST_FIELDS = 100
_SPACE = re.compile(r"[ \t\r\n]*")
_value_at_start = json.JSONDecoder().raw_decode

Span = tuple[int, int]


@dataclass(frozen=True)
class LongList:
    """A list whose items are parsed afresh on each walk, and not kept."""

    utf8: bytes
    spans: list[Span]

    def __len__(self) -> int:
        return len(self.spans)

    def __iter__(self) -> Iterator[Any]:
        return (parse_piece(self.utf8, *span, depth=2) for span in self.spans)


def parse_in_pieces(content: bytes, long_lists: Collection[str] = ()) -> Any:
    """As `parse_json` in bounded memory. The fields named in `long_lists` come as `LongList`."""
    utf8 = as_utf8(content)
    brackets = utf8.count(b"[") + utf8.count(b"{")
    limits.refuse_over(_MOST_BRACKETS_IN_A_FILE, brackets, "crowded_file")
    with json_errors(utf8, offset_of=lambda at: at):
        return _Reader(utf8).document(long_lists)


class _Reader:
    def __init__(self, utf8: bytes) -> None:
        # In Latin-1 a letter is a byte, and no byte of a UTF-8 letter looks like punctuation.
        self._utf8, self._text = utf8, utf8.decode("latin-1")
        self._at = self._item_count = self._commas_kept = self._brackets_kept = 0

    def document(self, long_lists: Collection[str]) -> Any:
        document = self._fields(long_lists) if self._take("{") else self._kept_value(depth=0)
        if self._next_mark():
            raise self._mistake()
        return document

    def _fields(self, long_lists: Collection[str]) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        for _ in self._entries_until("}"):
            if self._next_mark() != '"':
                raise self._mistake()
            name = self._kept_value(depth=1)
            refuse_repeated(name, fields)
            self._expect(":")
            is_long = name in long_lists and self._take("[")
            fields[name] = self._long_list() if is_long else self._kept_value(depth=1)
            limits.refuse_over(_MOST_FIELDS, len(fields), "crowded_file")
        return fields

    def _long_list(self) -> LongList:
        spans = []
        for _ in self._entries_until("]"):
            self._item_count += 1
            limits.refuse_over(limits.MATCHES_PER_IMPORT, self._item_count, "too_many_matches")
            spans.append(self._pass_over_value())
        return LongList(self._utf8, spans)

    def _kept_value(self, depth: int) -> Any:
        """What it holds counts against everything that follows."""
        span = self._pass_over_value()
        self._commas_kept, self._brackets_kept = self._marks_with(*span)
        return parse_piece(self._utf8, *span, depth)

    def _entries_until(self, closing: str) -> Iterator[None]:
        if self._take(closing):
            return
        yield
        while not self._take(closing):
            self._expect(",")
            yield

    def _next_mark(self) -> str:
        """Empty at the end of the file."""
        if space := _SPACE.match(self._text, self._at):
            self._at = space.end()
        return self._text[self._at : self._at + 1]

    def _take(self, mark: str) -> bool:
        found = self._next_mark() == mark
        if found:
            self._at += 1
        return found

    def _expect(self, mark: str) -> None:
        if not self._take(mark):
            raise self._mistake()

    def _mistake(self) -> json.JSONDecodeError:
        return json.JSONDecodeError("Not JSON", self._text, self._at)

    def _pass_over_value(self) -> Span:
        """Tries longer and longer windows, but none that could hold enough to fill the memory."""
        self._next_mark()
        start, size = self._at, _FIRST_WINDOW
        with json_errors(self._utf8, offset_of=lambda at: start + at):
            while (length := _length_within(self._text[start : start + size], size)) is None:
                size += size // 4 if size > limits.MEGABYTE else size
                commas, brackets = self._marks_with(start, start + size)
                limits.refuse_over(_MOST_COMMAS, commas, "crowded_file")
                limits.refuse_over(_MOST_BRACKETS, brackets, "crowded_file")
        self._at = start + length
        return start, self._at

    def _marks_with(self, start: int, end: int) -> tuple[int, int]:
        commas, lists, objects = (self._utf8.count(mark, start, end) for mark in b",[{")
        return self._commas_kept + commas, self._brackets_kept + lists + objects


def _length_within(window: str, size: int) -> int | None:
    """Of the window's first value. None if the window may have cut it short."""
    ends_the_file = len(window) < size
    try:
        _, length = _value_at_start(window)
    except json.JSONDecodeError as error:
        was_cut = error.pos > size - _LONGEST_TOKEN or error.msg.startswith("Unterminated")
        if ends_the_file or not was_cut:
            raise
        return None
    return length if ends_the_file or length <= size - _LONGEST_TOKEN else None
