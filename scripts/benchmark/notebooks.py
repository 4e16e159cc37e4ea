"""A spreadsheet ten times as long: reading each layout, and the whole import by page."""

import base64
import io
import json
import tempfile
from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, date, datetime, timedelta
from functools import partial
from pathlib import Path
from random import Random
from urllib.parse import urlencode

from xlsxwriter import Workbook

from scorekeeper.spreadsheets.files import read_file
from scorekeeper.spreadsheets.reading import Reading, read_notebook
from scorekeeper.spreadsheets.records import Known
from scripts.benchmark.client import Phone, Server, serving

Compare = Callable[[str, Callable[[], object], Callable[[], object], float, int, int], None]
Rows = list[Sequence[object]]

GOAL = 1.3
ROWS = 2000
_PEOPLE = ["Ali", "Ayşe", "Can", "Deniz", "Ece", "Işık"]


def _matches(count: int) -> Iterator[tuple[str, list[str], float, float]]:
    random = Random(13)
    for number in range(count):
        day = date(1990, 1, 1) + timedelta(number // 2)
        totals = 260 + random.randrange(120) / 2, random.randrange(500) / 2
        yield f"{day:%d.%m.%Y}", random.sample(_PEOPLE, 4), *totals


def _sides(rows: int) -> Rows:
    table: Rows = [["Tarih", "Takım 1", "Puan", "Takım 2", "Puan"]]
    return table + [
        [day, "-".join(names[:2]), won, "-".join(names[2:]), lost]
        for day, names, won, lost in _matches(rows)
    ]


def _people(rows: int) -> Rows:
    table: Rows = [["Tarih", *_PEOPLE]]
    for day, names, won, lost in _matches(rows):
        totals = dict(zip(names, (won, won, lost, lost), strict=True))
        table.append([day, *(totals.get(name, "") for name in _PEOPLE)])
    return table


def _seats(rows: int) -> Rows:
    table: Rows = [["Tarih", "Parti", "Oyuncu", "Toplam"]]
    return table + [
        [day, number, name, total]
        for number, (day, names, won, lost) in enumerate(_matches(rows // 4))
        for name, total in zip(names, (won, lost) * 2, strict=True)
    ]


def _hands(rows: int) -> Rows:
    table: Rows = []
    for day, names, won, lost in _matches(rows // 8):
        table += [[day], ["El", *names[:2]], *([hand, 50, 0] for hand in range(1, 5))]
        table += [[5, won - 200, lost], ["Toplam", won, lost]]
    return table


def _csv(rows: Rows) -> bytes:
    return "\r\n".join(";".join(map(str, row)) for row in rows).encode("cp1254")


def _xlsx(rows: Rows) -> bytes:
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
    return file.getvalue()


def _read(content: bytes) -> Reading:
    reading = read_notebook(read_file(content)[0], {}, datetime.now(UTC), Known())
    assert reading.matches
    assert not reading.doubts
    assert not reading.open_questions
    return reading


def _import(server: Server, content: bytes) -> Callable[[], None]:
    text = content.decode("cp1254")
    form = {question.key: question.answer for question in _read(content).questions}
    form |= {"answers": json.dumps(form), "file": base64.urlsafe_b64encode(text.encode()).decode()}

    def preview_and_import() -> None:
        phone = Phone(server)
        token = {"csrf_token": phone.json("/offline/token")["token"]}
        phone.fetch("/group/notebook/pasted/import", urlencode(token | {"pasted": text}))
        for step in ("1", "import"):
            phone.fetch("/group/notebook/import", urlencode(token | form | {"step": step}))
        assert phone.json("/api/v1/league")["league"]

    return preview_and_import


def _ten_times(work: Callable[[], object]) -> Callable[[], None]:
    """As long as the large work, so that both meet as much of a shared machine's slow spells."""

    def repeated() -> None:
        for _ in range(10):
            work()

    return repeated


def growth(compare: Compare) -> None:
    sizes = f"{ROWS * 10:,} rows against 10 × {ROWS:,}"
    for name, layout, save in (
        ("CSV of sides", _sides, _csv),
        ("CSV of people", _people, _csv),
        ("CSV of seats", _seats, _csv),
        ("CSV of hands", _hands, _csv),
        ("XLSX of sides", _sides, _xlsx),
    ):
        large, small = (partial(_read, save(layout(rows))) for rows in (ROWS * 10, ROWS))
        compare(f"{name}, {sizes}", large, _ten_times(small), GOAL, 3, 1)
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder)) as server:
        long, short = (_import(server, _csv(_sides(rows))) for rows in (ROWS * 10, ROWS))
        compare(f"preview and import, {sizes}", long, _ten_times(short), GOAL, 1, 1)
