"""A form changes only the fields that its sender changed, and never another's change unseen.

Beside each field the page sends back what it showed there. A program that sends no such thing
changes every field that it sends.
"""

from collections.abc import Mapping

from flask import request

from scorekeeper.actions.transaction import Conflict
from scorekeeper.rules.problems import problem

_SHOWN = "was-"


def changed_fields(stored: Mapping[str, str], typed: Mapping[str, str] | None = None) -> set[str]:
    """`stored` is each field as a page would show it now, so call this under the write's lock."""
    typed = request.form if typed is None else typed
    touched = [name for name in stored if name in typed and _touched(name, typed[name])]
    changed = [name for name in touched if not _same(typed[name], stored[name])]
    vouched = (name for name in changed if _SHOWN + name in request.form)
    if overtaken := [name for name in vouched if _touched(name, stored[name])]:
        raise Conflict(
            *(
                problem("stale", "changed_meanwhile", theirs=stored[name] or "–").at(field=name)
                for name in overtaken
            )
        )
    return set(changed)


def touched_fields() -> set[str]:
    """Every field that was sent otherwise than it was shown, whether or not it still exists."""
    typed = request.form
    return {name for name in typed if _SHOWN + name in typed and _touched(name, typed[name])}


def shown_fields(stored: Mapping[str, str]) -> dict[str, str]:
    """The hidden fields. On a page that is shown again, an untouched field stays untouched."""
    typed = request.form
    return {
        _SHOWN + name: typed[name] if name in typed and not _touched(name, typed[name]) else value
        for name, value in stored.items()
    }


def _touched(name: str, text: str) -> bool:
    shown = request.form.get(_SHOWN + name)
    return shown is None or not _same(shown, text)


def _same(one: str, other: str) -> bool:
    return one.strip().splitlines() == other.strip().splitlines()
