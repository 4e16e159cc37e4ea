"""Joins script modules into one reply, in memory.

On weak Wi-Fi one request beats twenty, and their headers alone are a fifth of the entry screen's
budget. Modules keep to plain named imports and to `export const` or `export function`.
"""

import re
from collections.abc import Callable, Iterable

_IMPORT = re.compile(r'^import (?:(\{[^}]*\}) from )?"\./([\w-]+)\.js";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:const|function|async function) ([\w$]+))", re.MULTILINE)


def link(names: Iterable[str], source_of: Callable[[str], str]) -> str:
    """Each module runs once, in its own scope, after those that it imports."""
    linked: dict[str, str] = {}

    def add(name: str) -> str:
        reference = f'modules["{name}"]'
        if name not in linked:
            source = source_of(name).replace("\r\n", "\n")
            body = _IMPORT.sub(lambda found: f"const {found[1] or '{}'} = {add(found[2])};", source)
            exported = ",".join(export for _, export in _EXPORT.findall(source))
            body = _EXPORT.sub(r"\1", body)
            linked[name] = f"{reference} = (() => {{\n{body}\nreturn {{{exported}}};\n}})();"
        return reference

    for name in names:
        add(name)
    return "\n".join(["const modules = {};", *linked.values()])
