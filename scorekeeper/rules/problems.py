"""Named reasons for refusing input. Wording them is the caller's job."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self


@dataclass(frozen=True)
class Place:
    """Where a problem is. Hands and sides are counted from 1, as people count them."""

    match: str | None = None
    hand: int | None = None
    side: int | None = None
    field: str | None = None


@dataclass(frozen=True)
class Problem:
    """`code` is the published kind; `reason` and `facts` say exactly what is wrong."""

    code: str
    reason: str
    place: Place = Place()
    facts: Mapping[str, object] = field(default_factory=dict)

    def at(self, **place: Any) -> Problem:
        """The same problem, with the parts of its place that were unknown filled in."""
        unknown = {part: at for part, at in place.items() if getattr(self.place, part) is None}
        return replace(self, place=replace(self.place, **unknown))


def problem(code: str, reason: str | None = None, /, **facts: object) -> Problem:
    return Problem(code, reason or code, facts=facts)


class Refused(ValueError):
    """Input that cannot be accepted, with every problem that was found."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(", ".join(found.code for found in problems))
        self.problems = problems

    @classmethod
    def because(cls, code: str, reason: str | None = None, /, **facts: object) -> Self:
        return cls(problem(code, reason, **facts))

    @property
    def code(self) -> str:
        return self.problems[0].code


def refuse_any(problems: Iterable[Problem]) -> None:
    if found := tuple(problems):
        raise Refused(*found)


class located:  # noqa: N801 - used like a function, as `contextlib.suppress` is
    """Adds a place to whatever the block refuses.

    It is entered for every figure of a file, where a generator would cost several times as much.
    """

    def __init__(self, **place: Any) -> None:
        self._place = place

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        if isinstance(error, Refused):
            error.problems = tuple(found.at(**self._place) for found in error.problems)
