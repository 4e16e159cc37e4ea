"""A match that seats one player twice. A file goes by names, so each seat needs its own."""

from collections.abc import Sequence
from typing import Any

from scorekeeper.ledger.group import told_apart
from scorekeeper.rules import teams


def same_player(names: Sequence[str], labels: Sequence[str]) -> dict[str, str]:
    """The `history.same_player` of a match whose seats have these names and labels."""
    return {label: name for label, name in zip(labels, names, strict=True) if label != name}


def with_seats_told_apart(fields: dict[str, Any]) -> dict[str, Any]:
    """Release 1.2 wrote the name twice, and so only the later seat's total. The other becomes 0."""
    names: Any = fields.get("players")
    written = fields.keys() >= {"format", "id", "started", "rules"}
    if not (written and _is_names(names) and len({*names}) < len(names)):
        return fields
    if not isinstance(history := fields.get("history", {}), dict):
        return fields
    players = [*told_apart(names)]
    mended: dict[str, Any] = _with_sides_told_apart(fields | {"history": history}, names, players)
    mended["players"] = players
    mended["history"]["same_player"] = same_player(names, players)
    if isinstance(result := fields.get("result"), dict):
        lost = (team for team in teams(len(names)) if not any(players[at] in result for at in team))
        mended["result"] = {players[team[0]]: 0 for team in lost} | result
    return mended


def _is_names(value: object) -> bool:
    return isinstance(value, list) and len(value) <= 4 and all(type(one) is str for one in value)


def _with_sides_told_apart(value: Any, names: Sequence[str], labels: Sequence[str]) -> Any:
    """In every hand, wherever it stands, a name means the first of its seats that is still free."""
    if isinstance(value, list):
        return [_with_sides_told_apart(item, names, labels) for item in value]
    if not isinstance(value, dict):
        return value
    if not isinstance(value.get("sides"), list):
        return {key: _with_sides_told_apart(item, names, labels) for key, item in value.items()}
    free = [seat for team in teams(len(names)) for seat in team]

    def label(name: str) -> str:
        if (seat := next((seat for seat in free if names[seat] == name), None)) is None:
            return name
        free.remove(seat)
        return labels[seat]

    sides = [
        side | {"players": [*map(label, side["players"])]}
        if isinstance(side, dict) and _is_names(side.get("players"))
        else side
        for side in value["sides"]
    ]
    return value | {"sides": sides}
