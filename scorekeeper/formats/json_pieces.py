"""A large export parsed one match at a time. Parsed whole, it would take ten times its size."""

import json
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from scorekeeper import limits
from scorekeeper.formats.json_text import as_utf8, bad_json, json_errors, parse_piece
from scorekeeper.rules import Refused
from scorekeeper.rules.problems import problem

_SPACE = re.compile(rb"[ \t\r\n]*")
_LOOSE = json.JSONDecoder()
_FIRST_WINDOW = 8 * limits.KILOBYTE
# A token that a window cuts short, such as `-Infinit`, starts at most this far from its end.
_LONGEST_TOKEN = 16
# A match at the limits of hands and corrections has about three quarters of each.
_MOST_COMMAS, _MOST_BRACKETS = 2_000_000, 600_000
# The barest hands take eleven bytes for each.
_MOST_BRACKETS_IN_A_FILE = limits.IMPORT_BYTES // 8
_MOST_FIELDS = 100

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
    scanner = _Scanner(as_utf8(content))
    if sum(map(scanner.utf8.count, b"[{")) > _MOST_BRACKETS_IN_A_FILE:
        raise Refused.because("too_large", "crowded_file")
    document = scanner.fields(long_lists) if scanner.take(b"{") else scanner.value(depth=0)
    if scanner.skip_space() < len(scanner.utf8):
        raise bad_json(scanner.utf8, scanner.at)
    return document


class _Scanner:
    def __init__(self, utf8: bytes) -> None:
        self.utf8, self.at = utf8, 0
        self._commas = self._brackets = 0

    def skip_space(self) -> int:
        if space := _SPACE.match(self.utf8, self.at):
            self.at = space.end()
        return self.at

    def take(self, mark: bytes) -> bool:
        found = self.utf8.startswith(mark, self.skip_space())
        self.at += found
        return found

    def fields(self, long_lists: Collection[str]) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        for _ in self._items(b"}"):
            if not self.utf8.startswith(b'"', self.skip_space()):
                raise bad_json(self.utf8, self.at)
            name = self.value(depth=1)
            self._expect(b":")
            if name in fields:
                raise Refused(problem("bad_json", "field_twice").at(field=name[:40]))
            is_long = name in long_lists and self.take(b"[")
            fields[name] = self._long_list() if is_long else self.value(depth=1)
            if len(fields) > _MOST_FIELDS:
                raise Refused.because("too_large", "crowded_file")
        return fields

    def value(self, depth: int) -> Any:
        """Parsed and kept, so what it holds counts against everything that follows."""
        span = self._span()
        self._commas, self._brackets = self._marks_with(*span)
        return parse_piece(self.utf8, *span, depth=depth)

    def _long_list(self) -> LongList:
        spans = []
        for _ in self._items(b"]"):
            spans.append(self._span())
            limits.refuse_over(limits.MATCHES_PER_IMPORT, len(spans), "too_many_matches")
        return LongList(self.utf8, spans)

    def _items(self, closing: bytes) -> Iterator[None]:
        if self.take(closing):
            return
        yield
        while not self.take(closing):
            self._expect(b",")
            yield

    def _expect(self, mark: bytes) -> None:
        if not self.take(mark):
            raise bad_json(self.utf8, self.at)

    def _span(self) -> Span:
        """Passes over one value, trying longer and longer windows until it fits in one."""
        start, size = self.skip_space(), _FIRST_WINDOW
        with json_errors(self.utf8, lambda at: start + at):
            while (length := self._length_within(start, size)) is None:
                size += size // 4 if size > limits.MEGABYTE else size
                commas, brackets = self._marks_with(start, start + size)
                if commas > _MOST_COMMAS or brackets > _MOST_BRACKETS:
                    raise Refused.because("too_large", "crowded_file")
        self.at = start + length
        return start, self.at

    def _length_within(self, start: int, size: int) -> int | None:
        # In Latin-1 a letter is a byte, and no byte of a UTF-8 letter looks like punctuation.
        window = self.utf8[start : start + size].decode("latin-1")
        whole = start + size >= len(self.utf8)
        try:
            length: int = _LOOSE.raw_decode(window)[1]
        except json.JSONDecodeError as error:
            cut = error.pos > size - _LONGEST_TOKEN or error.msg.startswith("Unterminated")
            if whole or not cut:
                raise
            return None
        return length if whole or length <= size - _LONGEST_TOKEN else None

    def _marks_with(self, start: int, end: int) -> tuple[int, int]:
        commas, lists, objects = (self.utf8.count(mark, start, end) for mark in b",[{")
        return self._commas + commas, self._brackets + lists + objects
