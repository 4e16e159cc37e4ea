"""Calls the browser's TypeScript from pytest, over one long-lived Node process.

    def test_half(node):
        assert node.call("rules/points", "formatPoints", 0.5) == "½"

Arguments and results travel as JSON, so NaN and undefined come back as None.
"""

import atexit
import json
import shutil
import subprocess
from decimal import Decimal
from functools import cache
from pathlib import Path

import pytest

from scorekeeper.rules import Card, HouseRules, Place, Problem, Refused, plain_number
from tests.support.skips import missing

ROOT = Path(__file__).resolve().parents[2]


class ScriptError(Exception):
    """The script threw something other than a refusal."""


class Node:
    def __init__(self, program):
        self._process = subprocess.Popen(
            [
                program,
                "--import",
                "./tests/js/support/register.mjs",
                "tests/support/node-calls.mjs",
            ],
            cwd=ROOT,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )

    def call(self, module, name, *arguments):
        """`module` is a path from static/js. An export that is not a function is returned.

        The script's `Refused` is raised as Python's.
        """
        print(json.dumps([module, name, arguments], default=_plain), file=self._process.stdin)
        self._process.stdin.flush()
        reply = json.loads(self._process.stdout.readline() or '{"error": "Node has stopped."}')
        if "error" in reply:
            raise ScriptError(reply["error"])
        if "problems" in reply:
            found = reply["problems"]
            raise Refused(*(Problem(**one | {"place": Place(**one["place"])}) for one in found))
        return reply.get("value")

    def close(self):
        self._process.communicate(timeout=10)


def _plain(value):
    if isinstance(value, Decimal):
        return plain_number(value)
    if isinstance(value, HouseRules):
        return value.plain()
    if isinstance(value, Card):
        return str(value)
    return {name: field for name, field in vars(value).items() if field is not None}


@cache
def running_node():
    program = shutil.which("node")
    if not program or not (ROOT / "node_modules/tsx").exists():
        missing("Node and `npm ci`")
    atexit.register((running := Node(program)).close)
    return running


@pytest.fixture(scope="session")
def node():
    return running_node()
