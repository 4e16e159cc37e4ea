"""Turkish and English. The `.po` file is compiled in memory, so it cannot go stale."""

import io
import locale
import os
import re
from contextvars import ContextVar
from functools import cache
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.support import NullTranslations, Translations
from flask import Flask, request

from scorekeeper.storage.folders import PACKAGE

LANGUAGES = {"tr": "Türkçe", "en": "English"}
LANGUAGE_COOKIE = "language"
ISOLATE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"
# Unicode's blocks for scripts that are written from right to left.
_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)

# Read for every message on a page, so it is kept out from behind Flask's slower proxies.
_chosen: ContextVar[str | None] = ContextVar("language", default=None)


def language() -> str:
    """The visitor's choice, else the browser's, else Turkish. Outside a request, the terminal's."""
    return _chosen.get() or _terminal_language()


def _requested_language() -> str:
    if (chosen := request.cookies.get(LANGUAGE_COOKIE, "")) in LANGUAGES:
        return chosen
    for tag, quality in request.accept_languages:
        if quality and (primary := tag[:2].lower()) in LANGUAGES:
            return primary
    return "en" if request.path.startswith("/api/") else "tr"


def _terminal_language() -> str:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return "tr" if name.lower().startswith(("tr", "turkish")) else "en"


@cache
def _catalogue(code: str) -> NullTranslations:
    if code == "en":
        return NullTranslations()
    compiled = io.BytesIO()
    with (PACKAGE / "translations" / f"{code}.po").open("rb") as source:
        write_mo(compiled, read_po(source, locale=code))
    compiled.seek(0)
    return Translations(compiled)


def _(message: str, /, **facts: object) -> str:
    shown = {
        name: isolated(fact) if isinstance(fact, str) else fact for name, fact in facts.items()
    }
    translated = _catalogue(language()).gettext(message)
    return translated % shown if shown else translated


def isolated(name: str) -> str:
    """A name as it goes into a longer text.

    One that runs from right to left is put in a bidirectional isolate, the plain text's <bdi>, or
    it would pull the 270 of a following 270½ to its far side.
    """
    opening, closing = ISOLATE
    return opening + name + closing if _RIGHT_TO_LEFT.search(name) else name


def init_app(app: Flask) -> None:
    @app.before_request
    def choose_language() -> None:
        _chosen.set(_requested_language())

    @app.teardown_request
    def forget_language(_error: BaseException | None) -> None:
        _chosen.set(None)

    environment: Any = app.jinja_env
    environment.add_extension("jinja2.ext.i18n")
    environment.install_gettext_callables(
        lambda message: _catalogue(language()).gettext(message),
        lambda one, many, count: _catalogue(language()).ngettext(one, many, count),
        newstyle=True,
    )
