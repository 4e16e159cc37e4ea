"""Lists what a release offers to programs: `python -m tests.interfaces.offered > VERSION.json`."""

import importlib
import inspect
import json
import pkgutil
import re
import tempfile

import scorekeeper
from scorekeeper.cli import main

_KINDS = {"VAR_POSITIONAL": "*{}", "VAR_KEYWORD": "**{}", "KEYWORD_ONLY": ":{}"}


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
    """By module, each public function, class and member, with its parameters if it has any."""
    found = {}
    modules = pkgutil.walk_packages(scorekeeper.__path__, "scorekeeper.")
    for path in ["scorekeeper", *(module.name for module in modules)]:
        if not path.endswith("__main__"):
            found[path] = dict(_public(importlib.import_module(path)))
    return {path: offered for path, offered in found.items() if offered}


def _public(module):
    for name, value in vars(module).items():
        own = getattr(value, "__module__", None) == module.__name__ and callable(value)
        if name.startswith("_") or not (own or name in getattr(module, "__all__", ())):
            continue
        yield name, parameters(value) if own else None
        if own and inspect.isclass(value):
            for member in dict.fromkeys([*vars(value), *inspect.get_annotations(value)]):
                if not member.startswith("_"):
                    method = getattr(value, member, None)
                    yield (
                        f"{name}.{member}",
                        parameters(method)
                        if inspect.isroutine(method) and callable(method)
                        else None,
                    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        served = routes(scorekeeper.create_app({"DATA": folder, "DATABASE_URL": ""}))
    sections = {"routes": served, "commands": commands(), **names()}
    lines = (f"{json.dumps(name)}: {json.dumps(listed)}" for name, listed in sections.items())
    print("{\n" + ",\n".join(lines) + "\n}")
