"""A table's headings, which may take two rows."""

from scorekeeper.spreadsheets.cells import Shape, shape_of
from scorekeeper.spreadsheets.tables import Table
from scorekeeper.spreadsheets.vocabulary import FIGURES, Kind, read_heading

_NO_HEADING = (Shape.EMPTY, Shape.DATE)
_OF_A_SIDE = (Kind.TEAM, Kind.WINNER, Kind.LOSER)
_OWNED = (*FIGURES, Kind.PLAYER)


def read_headings(table: Table, scored: list[int]) -> tuple[dict[int, str], bool]:
    """Also whether both rows hold names: partners perhaps, or a title by chance."""
    header = table.header
    lower = {at: it for at, it in enumerate(header.cells) if shape_of(it) not in _NO_HEADING}
    above = table.titles[-1] if table.titles else None
    if above is None or above.number != header.number - 1 or len(above.filled()) < 2:
        return lower, False
    if any(shape_of(text) in (Shape.NUMBER, Shape.DATE) for text in above.cells):
        return lower, False
    texts, spanning = {}, ""
    for column in range(max(len(above.cells), len(header.cells))):
        own, low = above.cell(column), lower.get(column, "")
        spanning = own or spanning
        texts[column] = _joined(own, spanning, low)
    named = [column for column in scored if _is_name(lower.get(column, ""))]
    stacked = len(named) > 1 and all(_is_name(above.cell(column)) for column in named)
    if stacked:
        texts |= {column: f"{above.cell(column)} & {lower[column]}" for column in named}
    return texts, stacked


def _is_unit(text: str) -> bool:
    return not text or text.startswith(("(", "[")) or shape_of(text) is Shape.ABSENT


def _is_name(text: str) -> bool:
    return not _is_unit(text) and read_heading(text).kind is None


def _joined(own: str, spanning: str, low: str) -> str:
    upper, lower = read_heading(spanning), read_heading(low)
    # Under "Date" may stand "dd.mm.yyyy". "Ali" or "Team 1" over "Points" says whose they are.
    if _is_unit(low) or (upper.plain and upper.kind in (Kind.DATE, Kind.NOTE) and not lower.kind):
        return own or low
    of_a_side = upper.kind in _OF_A_SIDE or (lower.kind in FIGURES and _is_name(spanning))
    return f"{spanning} {low}" if of_a_side and lower.plain and lower.kind in _OWNED else low
