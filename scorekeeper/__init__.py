"""A score keeper for Kanasta."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from flask import Flask


def create_app(settings: Mapping[str, Any] | None = None) -> Flask:
    """The factory that `flask --app scorekeeper` finds."""
    # Imported here so that `scorekeeper.rules` loads with the standard library alone.
    from scorekeeper import app

    return app.create_app(settings)
