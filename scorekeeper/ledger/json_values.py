"""The values that files and phones both send, each read or refused by name."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeVar

from scorekeeper import limits
from scorekeeper.rules import Refused
from scorekeeper.rules.checks import check_id, check_name
from scorekeeper.rules.names import stored_name
from scorekeeper.rules.problems import located, problem, refuse_any

T = TypeVar("T")


def optional(fields: Mapping[str, Any], name: str, read: Callable[[Any], T]) -> T | None:
    """Null counts as left out. Not for figures: JavaScript writes a NaN as null."""
    if fields.get(name) is None:
        return None
    with located(field=name):
        return read(fields[name])


def read_object(value: object, known: Collection[str] | None = None) -> dict[str, Any]:
    """A copy of the fields. With `known`, any other field is refused by name."""
    if not isinstance(value, dict):
        raise Refused.because("bad_format", "not_an_object")
    if known is not None:
        refuse_any(
            problem("unknown_field").at(field=str(name)[:40]) for name in value if name not in known
        )
    return dict(value)


def read_list(value: object, code: str = "bad_format") -> list[Any]:
    if not isinstance(value, list):
        raise Refused.because(code, "not_a_list")
    return value


def read_at_most(value: object, most: int, reason: str) -> list[Any]:
    items = read_list(value)
    limits.refuse_over(most, len(items), reason)
    return items


def read_text(value: object, code: str = "bad_format") -> str:
    if not isinstance(value, str):
        raise Refused.because(code, "not_text")
    return value


def read_whole(value: object, low: int, high: int) -> int:
    if not isinstance(value, int) or isinstance(value, bool) or not low <= value <= high:
        raise Refused.because("bad_number", "bad_count", low=low, high=high)
    return value


def read_id(value: object) -> str:
    check_id(given := read_text(value, "bad_id"))
    return given


def read_stored_name(value: object) -> str:
    check_name(name := stored_name(read_text(value, "bad_players")))
    return name
