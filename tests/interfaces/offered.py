"""Lists what a release offers to programs: `python -m tests.interfaces.offered > VERSION.json`."""

import importlib
import inspect
import json
import re
import tempfile

import scorekeeper
from scorekeeper.cli import main

_KINDS = {"VAR_POSITIONAL": "*{}", "VAR_KEYWORD": "**{}", "KEYWORD_ONLY": ":{}"}
# What docs/api.md offers by name, beyond the lists of 1.0.0 and 1.1.0.
NAMED = {"scorekeeper.rules": ("arrange", "Arrangement")}


def routes(app):
    return sorted(
        f"{method} {re.sub(r'<(?!any)[^>]*>', '<>', rule.rule)}"
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
    )


def commands():
    return {
        name: [flag for option in command.params for flag in (*option.opts, *option.secondary_opts)]
        for name, command in {"": main, **main.commands}.items()
    }


def parameters(function):
    """As words: `name`, `:keyword_only`, `*rest` or `**rest`, with `=` after an optional one."""
    try:
        found = inspect.signature(function).parameters.values()
    except ValueError:
        return ""
    return " ".join(
        _KINDS.get(one.kind.name, "{}").format(one.name) + "=" * (one.default is not one.empty)
        for one in found
    )


def names():
    """By module, each offered function, class and member, with its parameters if it has any."""
    return {
        path: dict(_described(importlib.import_module(path), named))
        for path, named in NAMED.items()
    }


def _described(module, named):
    for name in named:
        value = getattr(module, name)
        yield name, parameters(value)
        if inspect.isclass(value):
            for member in dict.fromkeys([*vars(value), *inspect.get_annotations(value)]):
                if not member.startswith("_"):
                    method = getattr(value, member, None)
                    is_method = inspect.isroutine(method) and callable(method)
                    yield f"{name}.{member}", parameters(method) if is_method else None


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        served = routes(scorekeeper.create_app({"DATA": folder, "DATABASE_URL": ""}))
    sections = {"routes": served, "commands": commands(), **names()}
    lines = (f"{json.dumps(name)}: {json.dumps(listed)}" for name, listed in sections.items())
    print("{\n" + ",\n".join(lines) + "\n}")
