"""A cell is looked at many times over, so what it says is remembered for one reading."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])

# Enough for a different date and two different totals in every row.
_REMEMBERED = 150_000
_forgetters: list[Callable[[], None]] = []


def remembered(function: Function) -> Function:
    cached = lru_cache(_REMEMBERED)(function)
    _forgetters.append(cached.cache_clear)
    return cast(Function, cached)


@contextmanager
def one_reading() -> Iterator[None]:
    try:
        yield
    finally:
        for forget in _forgetters:
            forget()
