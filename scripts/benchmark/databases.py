"""Data folders with a group of so many matches, each made once for all the parts that use it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from scripts.benchmark.client import Server, serving
from scripts.benchmark.server import fill


class Databases:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._keys: dict[int, str] = {}

    @contextmanager
    def serving(self, matches: int) -> Iterator[tuple[Server, str]]:
        """A fresh server, so that its peak memory is this use's own, and the group's key."""
        folder = self._folder / str(matches)
        if matches not in self._keys:
            self._keys[matches] = fill(folder, matches)
        with serving(folder) as server:
            yield server, self._keys[matches]
