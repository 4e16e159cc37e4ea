"""A notebook as the preview's form carries it, so that the server keeps nothing meanwhile."""

import base64
import json
import re
import zlib
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from flask import abort, request

from scorekeeper.decoding import CODE_PAGES, Decoded
from scorekeeper.limits import MEGABYTE
from scorekeeper.rules import Refused
from scorekeeper.spreadsheets import Answers
from scorekeeper.spreadsheets.files import read_file
from scorekeeper.spreadsheets.grid import CELLS, ROWS, SHEETS, UNPACKED_MEGABYTES, Grid, Sheet

_WORD = re.compile(rb"[A-Za-z\x80-\xff]{1,20}")
_SAMPLED = 100_000


class Letters(NamedTuple):
    """A text file's code page, and a few of its words in each page that can read it."""

    encoding: str
    guessed: bool
    samples: list[tuple[str, str]]

    @classmethod
    def of(cls, content: bytes, text: Decoded) -> "Letters":
        words = (word for word in _WORD.findall(content[:_SAMPLED]) if not word.isascii())
        sample, samples = b", ".join([*dict.fromkeys(words)][:3]), []
        for page in CODE_PAGES:
            with suppress(UnicodeError):
                content.decode(page)
                samples.append((page, sample.decode(page)))
        return cls(text.encoding, text.guessed, samples)


class Notebook(NamedTuple):
    """`text` is the file, carried in place of its cells where the encoding may be changed."""

    title: str
    sheets: list[Sheet]
    text: bytes = b""
    letters: Letters | None = None

    @classmethod
    def of_file(cls, title: str, content: bytes, encoding: str = "") -> "Notebook":
        sheets, text = read_file(content, encoding if encoding in CODE_PAGES else "")
        if text is None or text.encoding not in CODE_PAGES:
            return cls(title, sheets)
        return cls(title, sheets, content, Letters.of(content, text))

    @classmethod
    def of_form(cls, answers: Answers) -> "Notebook":
        title = request.form.get("title", "")
        if "text" not in request.form:
            return cls(title, unpack(request.form.get("cells", "")))
        try:
            content = base64.urlsafe_b64decode(request.form["text"])
        except ValueError:
            abort(400)
        return cls.of_file(title, content, answers.get("encoding", ""))

    @property
    def is_guessed(self) -> bool:
        return bool(self.letters and self.letters.guessed)

    def fields(self) -> dict[str, str]:
        if self.text:
            return {"title": self.title, "text": base64.urlsafe_b64encode(self.text).decode()}
        return {"title": self.title, "cells": pack(self.sheets)}


def pack(sheets: Iterable[Sheet]) -> str:
    lines = []
    for sheet in sheets:
        lines.append(json.dumps([0, sheet.name], ensure_ascii=False))
        lines.extend(json.dumps([row.number, *row.cells], ensure_ascii=False) for row in sheet.rows)
    return base64.urlsafe_b64encode(zlib.compress("\n".join(lines).encode())).decode()


def unpack(packed: str) -> list[Sheet]:
    grid, inflater = Grid(), zlib.decompressobj()
    try:
        text = inflater.decompress(base64.urlsafe_b64decode(packed), UNPACKED_MEGABYTES * MEGABYTE)
        if not inflater.eof:
            raise ValueError
        for line in text.split(b"\n", ROWS + SHEETS):
            # No row that was packed holds this many cells, even counting their own text.
            if line.count(b",") > CELLS:
                raise ValueError
            number, *cells = json.loads(line)
            if not isinstance(number, int) or not all(isinstance(cell, str) for cell in cells):
                raise ValueError
            if number > 0:
                grid.add_row(number, cells)
            else:
                grid.add_sheet(cells[0])
    except (ValueError, TypeError, IndexError, RecursionError, zlib.error):
        raise Refused.because("bad_request") from None
    return grid.sheets
