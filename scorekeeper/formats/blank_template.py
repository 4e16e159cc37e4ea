"""A blank workbook to type a paper notebook into."""

import io
from collections.abc import Mapping

from xlsxwriter import Workbook

_HINTED_ROWS = 5000
# Each heading, the side that it is numbered for, its width, and its hint.
_COLUMNS = (
    ("date", 0, 12, "date_hint"),
    ("player", 1, 14, None),
    ("partner", 1, 14, "partner_hint"),
    ("total", 1, 10, None),
    ("player", 2, 14, None),
    ("partner", 2, 14, "partner_hint"),
    ("total", 2, 10, None),
    ("player", 3, 14, "third_hint"),
    ("total", 3, 10, "third_hint"),
    ("note", 0, 30, None),
)


def blank_template(words: Mapping[str, str]) -> bytes:
    """It has no example row, which would be imported with the rest."""
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet(words["title"])
        bold = book.add_format({"bold": True, "bottom": 1})
        day = book.add_format({"num_format": "dd.mm.yyyy"})
        for index, (heading, side, width, hint) in enumerate(_COLUMNS):
            sheet.set_column(index, index, width, day if heading == "date" else None)
            sheet.write_string(0, index, words[heading].format(side), bold)
            if hint:
                shown = {"validate": "any", "input_message": words[hint]}
                sheet.data_validation(1, index, _HINTED_ROWS, index, shown)
        sheet.freeze_panes(1, 0)
    return file.getvalue()
