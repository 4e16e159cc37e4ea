from datetime import datetime
from typing import BinaryIO

import click

from scorekeeper import limits
from scorekeeper.decoding import CODE_PAGES
from scorekeeper.formats.group_file import FORMAT
from scorekeeper.formats.match_file import write_match
from scorekeeper.ledger.wire import compact_json
from scorekeeper.spreadsheets import Reading, days, grid, read_notebook, years
from scorekeeper.spreadsheets.dates import FIRST_YEAR
from scorekeeper.spreadsheets.files import read_file
from scorekeeper.web.i18n import N_, _
from scorekeeper.web.wording import notebooks as wording
from scorekeeper.web.wording.problems import fill

_LINES = 30
_OPTIONS = {
    "order": N_("Answer with --day-first or --month-first."),
    "no_date": N_("Give one with --date YYYY-MM-DD."),
    "no_year": N_("Give it with --year YYYY."),
    "other_year": N_("Give it with --year YYYY."),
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
    type=click.IntRange(FIRST_YEAR, 2999),
    metavar="YYYY",
    help="The year of the first date that has none. The later ones run on from it.",
)
@click.option(
    "--encoding",
    metavar="NAME",
    callback=_known_encoding,
    help="A text file's encoding, such as cp1254, cp857 or mac-turkish.",
)
def convert(
    file: BinaryIO,
    day_first: bool,
    month_first: bool,
    date: datetime | None,
    year: int | None,
    encoding: str,
) -> None:
    """Print a spreadsheet of results as a group's export; - is standard input."""
    if day_first and month_first:
        raise click.UsageError("Give --day-first or --month-first, not both.")
    answers = {
        days.ORDER: days.DAY_FIRST if day_first else days.MONTH_FIRST if month_first else "",
        days.DATE: date.date().isoformat() if date else "",
        years.YEAR: str(year or ""),
    }
    sheets, text = read_file(file.read(grid.FILE_MEGABYTES * limits.MEGABYTE + 1), encoding)
    if text and text.guessed:
        read_as = N_("Read as %(name)s (%(code)s). If letters are wrong, use --encoding.")
        facts = {"name": _(wording.ENCODINGS[text.encoding]), "code": text.encoding}
        click.echo(fill(read_as, facts), err=True)
    reading = read_notebook(sheets, answers, datetime.now().astimezone())
    if asked := _asked(reading):
        advice = _("Correct the spreadsheet, or answer on the import page.")
        raise click.ClickException("\n".join([*_first(asked), *_players(reading), advice]))
    for line in [*_players(reading), *_first(_passed_over(reading))]:
        click.echo(line, err=True)
    players = list(dict.fromkeys(name for match in reading.matches for name in match.players))
    matches = ",\n".join(compact_json(write_match(match)) for match in reading.matches)
    document = (
        f'{{"format":"{FORMAT}","players":{compact_json(players)},\n"matches":[\n{matches}]}}'
    )
    # As bytes, so that it is UTF-8 whatever the terminal's encoding.
    click.echo(document.encode())


def _asked(reading: Reading) -> list[str]:
    asked = [(it.spot, wording.question(it), it.reason) for it in reading.open_questions]
    asked += [(it.spot, wording.doubt(it), it.reason) for it in reading.doubts]
    return [
        f"{wording.where(spot)}: {text}{f' {_(_OPTIONS[reason])}' if reason in _OPTIONS else ''}"
        f" [{reason}]"
        for spot, text, reason in asked
    ]


def _players(reading: Reading) -> list[str]:
    names = ", ".join(dict.fromkeys(name.player for name in reading.names))
    return [fill(N_("Players found: %(names)s"), {"names": names})] if names else []


def _passed_over(reading: Reading) -> list[str]:
    lines = []
    if reading.from_our_workbook:
        lines.append(
            _(
                "This is the app's own workbook, which is read as results."
                " The JSON export keeps the hands too."
            )
        )
    if names := wording.column_names(reading.unused_columns):
        lines.append(fill(N_("Columns not used: %(columns)s"), {"columns": names}))
    return lines + [f"{wording.where(it.spot)}: {wording.remark(it)}" for it in reading.remarks]


def _first(lines: list[str]) -> list[str]:
    if len(lines) <= _LINES:
        return lines
    return [*lines[:_LINES], _("And %(number)s more.", number=len(lines) - _LINES)]
