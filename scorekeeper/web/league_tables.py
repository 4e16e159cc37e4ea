"""Ranked lines in the order in which people read them."""

import unicodedata
from collections.abc import Mapping

from scorekeeper.rules.league import Line


def ordered(table: list[Line], names: Mapping[int, str]) -> list[Line]:
    """By rank. Equals go by the alphabet, not by who came first."""

    def spelling(line: Line) -> list[str]:
        return [unicodedata.normalize("NFD", names[one]).casefold() for one in line.members]

    return sorted(table, key=lambda line: (line.rank, spelling(line)))
