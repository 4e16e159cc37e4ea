"""A program that was written against a release keeps working. Never alter a release's list."""

import importlib
import inspect
import json
import re
from pathlib import Path

import pytest

from tests.interfaces import offered

# docs/api.md never offered the insides of these.
INSIDES = ("scorekeeper.web", "scorekeeper.cli", "scorekeeper.spreadsheets")
# What is offered all the same: the command, and what an offered function takes or returns.
REACHED = re.compile(r"scorekeeper\.(cli\.main|notebooks(\.\w+)?\.(Known|Stored))\b")


def is_offered(name):
    return not name.startswith(INSIDES) or REACHED.match(name)


@pytest.fixture(params=sorted(Path(__file__).parent.glob("*.json")), ids=lambda file: file.stem)
def release(request):
    return json.loads(request.param.read_bytes())


def takes_the_calls(old, new):
    """Whether every call that fits the parameters `old` means the same to `new`."""
    old, new = old.split(), new.split()
    positional = [
        [word.rstrip("=") for word in words if word[0] not in ":*"] for words in (old, new)
    ]
    named = {word.strip(":=") for word in new}
    required = [{word.strip(":") for word in words if word[-1] != "="} for words in (old, new)]
    return (
        positional[1][: len(positional[0])] == positional[0]
        and all(word.strip(":=") in named for word in old if word[0] != "*")
        and all(word.count("*") in [now.count("*") for now in new] for word in old if "*" in word)
        and all(word in required[0] for word in required[1] if word[0] != "*")
    )


def still_offered(path, name, old):
    try:
        owner = importlib.import_module(path)
    except ModuleNotFoundError:
        return False
    *classes, name = name.split(".")
    for part in classes:
        owner = getattr(owner, part, None)
    if not hasattr(owner, name):
        return inspect.isclass(owner) and any(
            name in inspect.get_annotations(base) for base in owner.__mro__
        )
    return old is None or takes_the_calls(old, offered.parameters(getattr(owner, name)))


def test_every_route_is_still_served(app, release):
    assert set(release["routes"]) - set(offered.routes(app)) == set()


def test_every_command_still_has_its_flags_and_arguments(release):
    now = offered.commands()
    for command, flags in release["commands"].items():
        assert set(flags) <= set(now[command]), command


def test_every_function_and_class_still_takes_its_arguments(release):
    broken = [
        f"{path}.{name}({old or ''})"
        for path, names in release.items()
        if path.startswith("scorekeeper")
        for name, old in names.items()
        if is_offered(f"{path}.{name}") and not still_offered(path, name, old)
    ]
    assert not broken, "\n".join(broken)


@pytest.mark.parametrize(
    ("new", "fits"),
    [
        ("a b= :c=", True),
        ("a= b= c= d=", True),
        ("a b :c=", False),
        ("b= a :c=", False),
        ("a :b= :c=", False),
        ("a b=", False),
        ("a b= :c= :d", False),
    ],
)
def test_which_changes_of_parameters_break_a_caller(new, fits):
    assert takes_the_calls("a b= :c=", new) == fits
