"""The first release, taken from git and measured in the same run."""

import io
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

from scripts.benchmark.client import Phone, Server, serving
from scripts.benchmark.measuring import compare
from scripts.benchmark.syncing import HANDS

_COMMIT = "0b60f78"
_ROUNDS, _REPEATS = 11, 10


@contextmanager
def serving_the_release() -> Iterator[Server]:
    root = Path(__file__).resolve().parents[2]
    archive = subprocess.run(["git", "archive", _COMMIT], cwd=root, capture_output=True, check=True)
    with tempfile.TemporaryDirectory() as scratch:
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(scratch)
        data = Path(scratch) / "data"
        floors_rows = "import sys; from scripts.benchmark.server import fill; fill(sys.argv[1], 1)"
        subprocess.run([sys.executable, "-c", floors_rows, data], cwd=scratch, check=True)
        with serving(data, checkout=Path(scratch)) as server:
            yield server


def against_its_floor() -> None:
    """It drew a sheet once for each change, so every request is for a match not yet drawn."""
    with serving_the_release() as server:
        phone, random = Phone(server), Random(5)

        def played() -> str:
            match, last = phone.start_match(), ""
            for _ in range(HANDS):
                last, form = phone.hand_form(random, after=last)
                phone.save(match, form)
            return f"/matches/{match}"

        def row(name: str, ending: str) -> None:
            unseen = [played() + ending for _ in range((_ROUNDS + 1) * _REPEATS)]
            work, floor = lambda: phone.fetch(unseen.pop()), lambda: phone.fetch("/floor/")
            compare(f"the first release: {name}", work, floor, None, _ROUNDS, _REPEATS)

        row("a poll that brings news", "/live?view=sheet")
        row("the sheet, uncached", "")
