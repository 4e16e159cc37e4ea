import json
import sys
import unicodedata
from collections.abc import Iterator
from pathlib import Path

import click

from scorekeeper import limits
from scorekeeper.formats.json_pieces import parse_in_pieces
from scorekeeper.formats.match_file import read_match, read_stored, write_standing
from scorekeeper.rules import Match, Standing, format_points, standing, teams
from scorekeeper.web.i18n import _
from scorekeeper.web.wording import game


@click.command()
@click.argument("file")
@click.option("--json", "as_json", is_flag=True, help="Print the standing as JSON.")
def score(file: str, as_json: bool) -> None:
    """Score a match file; - is standard input."""
    match = read_stored(parse_in_pieces(_read(file)), read_match)
    result = standing(match)
    if as_json:
        click.echo(json.dumps(write_standing(match.players, result), ensure_ascii=False))
    else:
        click.echo("\n".join([*_sheet(match, result), "", *_remarks(match, result)]))


def _read(file: str) -> bytes:
    try:
        if file == "-":
            return sys.stdin.buffer.read(limits.IMPORT_BYTES + 1)
        with Path(file).open("rb") as stream:
            return stream.read(limits.IMPORT_BYTES + 1)
    except OSError as error:
        raise click.ClickException(f"Cannot read {file!r}: {error.strerror}. [no_file]") from None


def _sheet(match: Match, result: Standing) -> Iterator[str]:
    sides = teams(len(match.players))
    firsts = [team[0] for team in sides]
    rows = [[_("Hand"), *(game.join_names(team, match.players) for team in sides)]]
    if any(match.start):
        rows.append([_("Start"), *(format_points(match.start[seat]) for seat in firsts)])
    for number, hand in enumerate(result.hands, 1):
        cells = [
            f"{format_points(hand.scores[seat], signed=True)} "
            f"{format_points(hand.totals[seat]) if hand.counted else '–':>7}"
            for seat in firsts
        ]
        rows.append([str(number), *cells])
    rows.append([_("Total"), *(format_points(result.totals[seat]) for seat in firsts)])
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    for index, row in enumerate(rows):
        if index in (1, len(rows) - 1):
            yield "─┼─".join("─" * width for width in widths)
        yield " │ ".join(
            " " * (width - _width(cell)) + cell for cell, width in zip(row, widths, strict=True)
        )


def _width(text: str) -> int:
    """The marks that isolate a name take no room."""
    return sum(unicodedata.category(letter) != "Cf" for letter in text)


def _remarks(match: Match, result: Standing) -> Iterator[str]:
    for number, hand in enumerate(result.hands, 1):
        notes = [game.query(query, match.players) for query in hand.queries]
        for note in notes if hand.counted else [_("not counted")]:
            yield f"{_('Hand %(number)s', number=number)}: {note}"
    yield from _substitutes(match)
    yield from (game.query(query, match.players) for query in result.queries)
    yield from game.outcome(result, match.players)
    for team in () if result.finished else teams(len(match.players)):
        facts = [
            game.opens_with(result.opening[team[0]]),
            _("%(points)s to win", points=format_points(result.to_win(team[0]))),
        ]
        yield f"{game.join_names(team, match.players)}: {', '.join(facts)}"


def _substitutes(match: Match) -> Iterator[str]:
    hands: dict[tuple[int, str], list[str]] = {}
    for number, hand in enumerate(match.hands, 1):
        for part in hand.played_by:
            hands.setdefault(part, []).append(str(number))
    for (seat, name), numbers in hands.items():
        facts = {"name": name, "holder": match.players[seat], "hands": ", ".join(numbers)}
        yield _("Hands that %(name)s played in the seat of %(holder)s: %(hands)s", **facts)
