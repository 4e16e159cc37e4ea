import shlex
from collections.abc import Sequence
from datetime import datetime
from typing import BinaryIO

import click

from scorekeeper import limits
from scorekeeper.decoding import CODE_PAGES
from scorekeeper.formats.group_file import FORMAT
from scorekeeper.formats.match_file import write_match
from scorekeeper.ledger.wire import compact_json
from scorekeeper.rules import Refused, clean_name, find_name
from scorekeeper.spreadsheets import grid
from scorekeeper.spreadsheets.calendar import DAY_FIRST, MONTH_FIRST
from scorekeeper.spreadsheets.files import read_file
from scorekeeper.spreadsheets.layouts import Role
from scorekeeper.spreadsheets.names import written_names
from scorekeeper.spreadsheets.reading import Reading, read_notebook
from scorekeeper.spreadsheets.records import LEAVE_OUT, Known, Question
from scorekeeper.translations import N_
from scorekeeper.web.i18n import _
from scorekeeper.web.wording import notebooks as wording
from scorekeeper.web.wording.problems import fill

_LINES = 30
# Those of their own. Any other question is answered by --answer.
_OPTIONS = {
    "order": N_("Answer with --day-first or --month-first."),
    "no_date": N_("Give one with --date YYYY-MM-DD."),
    "date": N_("Give one with --date YYYY-MM-DD."),
    "year": N_("Give it with --year YYYY."),
}


def _known_encoding(_context: object, _option: object, name: str | None) -> str:
    try:
        "a".encode(name or "utf-8")
    except (LookupError, ValueError):
        raise click.BadParameter(f"Try utf-8, utf-16, {', '.join(CODE_PAGES)}.") from None
    return name or ""


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--day-first", is_flag=True, help="03/04/2021 is the 3rd of April.")
@click.option("--month-first", is_flag=True, help="03/04/2021 is the 4th of March.")
@click.option(
    "--date",
    type=click.DateTime(["%Y-%m-%d"]),
    metavar="YYYY-MM-DD",
    help="The date of matches that have none.",
)
@click.option(
    "--year",
    type=click.IntRange(1950, 2099),
    metavar="YYYY",
    help="The year of the first date that has none. The later ones run on from it.",
)
@click.option(
    "--encoding",
    metavar="NAME",
    callback=_known_encoding,
    help="A text file's encoding, such as cp1254, cp857 or mac-turkish.",
)
@click.option(
    "--players",
    metavar="NAMES",
    default="",
    help='The columns that are people, as "Ali,Ayşe". Other unknown columns are then unused.',
)
@click.option(
    "--answer",
    metavar="KEY=CHOICE",
    multiple=True,
    help="Answers any other question. The question gives its key and choices.",
)
def convert(
    file: BinaryIO,
    day_first: bool,
    month_first: bool,
    date: datetime | None,
    year: int | None,
    encoding: str,
    players: str,
    answer: tuple[str, ...],
) -> None:
    """Print a spreadsheet of results as a group's export; - is standard input."""
    if day_first and month_first:
        raise click.UsageError("Give --day-first or --month-first, not both.")
    named = [name for name in map(clean_name, players.split(",")) if name]
    answers = {
        "every:order": DAY_FIRST if day_first else MONTH_FIRST if month_first else "",
        "every:date": date.date().isoformat() if date else "",
        "every:year": str(year or ""),
        "players": ",".join(named),
    } | {f"name:{name}": name for name in named}
    answers |= {key: choice for key, _, choice in (it.rpartition("=") for it in answer)}
    sheets, text = read_file(file.read(grid.FILE_MEGABYTES * limits.MEGABYTE + 1), encoding)
    if text and text.guessed:
        message = N_(
            "The letters can be read in several ways, perhaps as %(name)s. Say which with"
            " --encoding %(code)s, or --encoding cp1254 for a Turkish Windows file."
        )
        facts = {"name": wording.encoding_name(text.encoding), "code": text.encoding}
        raise click.ClickException(fill(message, facts))
    reading = read_notebook(sheets, answers, datetime.now().astimezone(), Known())
    doubts = [doubt for doubt in reading.doubts if answers.get(doubt.key) != LEAVE_OUT]
    asked = _unfound(named, reading) + [_line(it, it.choices) for it in reading.open_questions]
    asked += [_line(doubt, [*doubt.choices, LEAVE_OUT]) for doubt in doubts]
    if asked:
        advice = _("Correct the spreadsheet, or answer on the import page.")
        raise click.ClickException("\n".join([*_first(asked), advice]))
    found = list(dict.fromkeys(name for match in reading.matches for name in match.players))
    if not (found or reading.from_our_workbook):
        raise Refused.because("bad_format", "no_results")
    click.echo(fill(N_("Players found: %(names)s"), {"names": ", ".join(found)}), err=True)
    for line in _first(_passed_over(reading)):
        click.echo(line, err=True)
    matches = ",\n".join(compact_json(write_match(match)) for match in reading.matches)
    document = f'{{"format":"{FORMAT}","players":{compact_json(found)},\n"matches":[\n{matches}]}}'
    # As bytes, so that it is UTF-8 whatever the terminal's encoding.
    click.echo(document.encode())


def _unfound(named: list[str], reading: Reading) -> list[str]:
    """A misspelt name would leave its player's column unused."""
    cells = {column.person for layout in reading.layouts for column in layout.columns}
    cells |= {cell for entry in reading.entries for side in entry.sides for cell in side.cells}
    written = [name for cell in cells for name in (cell, *written_names(cell))]
    message = N_("--players names “%(name)s”, who is not in the spreadsheet.")
    return [fill(message, {"name": name}) for name in named if find_name(name, written) is None]


def _line(asked: Question, choices: Sequence[str]) -> str:
    if asked.key.startswith("name:"):
        choices = ["NAME"]
    elif asked.reason == "new_year":
        choices = ["YYYY"]
    pattern = shlex.quote(f"{asked.key}={'|'.join(choices)}")
    option = fill(N_("Answer with --answer %(pattern)s."), {"pattern": pattern})
    if asked.reason == "column":
        option = _('Name the players with --players "Ali,Ayşe".') + f" {option}"
    elif asked.reason in _OPTIONS:
        option = _(_OPTIONS[asked.reason])
    return f"{wording.where(asked.spot)}: {wording.say(asked)} {option} [{asked.reason}]"


def _passed_over(reading: Reading) -> list[str]:
    lines = []
    if reading.from_our_workbook:
        lines.append(
            _(
                "This is the app's own workbook, which is read as results."
                " The JSON export keeps the hands too."
            )
        )
    unused = (it for layout in reading.layouts for it in layout.having(Role.UNUSED) if it.cells)
    if names := ", ".join(dict.fromkeys(map(wording.column_name, unused))):
        lines.append(fill(N_("Columns not used: %(columns)s"), {"columns": names}))
    passed_over = [*reading.remarks, *reading.doubts]
    return lines + [f"{wording.where(it.spot)}: {wording.say(it)}" for it in passed_over]


def _first(lines: list[str]) -> list[str]:
    if len(lines) <= _LINES:
        return lines
    return [*lines[:_LINES], _("And %(number)s more.", number=len(lines) - _LINES)]
