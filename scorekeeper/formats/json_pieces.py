"""A large export parsed one match at a time. Parsed whole, it would take ten times its size.

All of the grammar is `json`'s. Its readers of an object and of a list call back for each value,
and the callbacks here choose between parsing that value and only noting where it lies.
"""

import json
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from json.decoder import JSONArray, JSONObject  # type: ignore[attr-defined]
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
    decoder = json.JSONDecoder()
    decoder.scan_once = _Pieces(utf8, long_lists).document  # type: ignore[attr-defined]
    with json_errors(utf8, offset_of=lambda at: at):
        # In Latin-1 a letter is a byte, and no byte of a UTF-8 letter looks like punctuation.
        return decoder.decode(utf8.decode("latin-1"))


class _Pieces:
    """Each callback is told where a value starts, and returns it and where it ends."""

    def __init__(self, utf8: bytes, long_lists: Collection[str]) -> None:
        self._utf8, self._long_lists = utf8, long_lists
        self._fields: dict[str, Any] = {}
        self._last_field_end = self._item_count = self._commas_kept = self._brackets_kept = 0

    def document(self, text: str, start: int) -> tuple[Any, int]:
        if not text.startswith("{", start):
            return self._kept_value(text, start, depth=0)
        _, end = JSONObject((text, start + 1), True, self._field, None, None)
        return self._fields, end

    def _field(self, text: str, start: int) -> tuple[None, int]:
        # `json` does not say whose value this is. Its name is all that lies since the last one.
        name = json.loads(self._utf8[self._last_field_end : start].strip(b"{,: \t\r\n"))
        refuse_repeated(name, self._fields)
        if name in self._long_lists and text.startswith("[", start):
            spans, end = JSONArray((text, start + 1), self._item)
            self._fields[name] = LongList(self._utf8, spans)
        else:
            self._fields[name], end = self._kept_value(text, start, depth=1)
        limits.refuse_over(_MOST_FIELDS, len(self._fields), "crowded_file")
        self._last_field_end = end
        return None, end

    def _item(self, text: str, start: int) -> tuple[Span, int]:
        self._item_count += 1
        limits.refuse_over(limits.MATCHES_PER_IMPORT, self._item_count, "too_many_matches")
        end = self._end_of_value(text, start)
        return (start, end), end

    def _kept_value(self, text: str, start: int, depth: int) -> tuple[Any, int]:
        """What it holds counts against everything that follows."""
        end = self._end_of_value(text, start)
        self._commas_kept, self._brackets_kept = self._marks_with(start, end)
        return parse_piece(self._utf8, start, end, depth), end

    def _end_of_value(self, text: str, start: int) -> int:
        """Tries longer and longer windows, but none that could hold enough to fill the memory."""
        size = _FIRST_WINDOW
        with json_errors(self._utf8, offset_of=lambda at: start + at):
            while (length := _length_within(text[start : start + size], size)) is None:
                size += size // 4 if size > limits.MEGABYTE else size
                commas, brackets = self._marks_with(start, start + size)
                limits.refuse_over(_MOST_COMMAS, commas, "crowded_file")
                limits.refuse_over(_MOST_BRACKETS, brackets, "crowded_file")
        return start + length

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
