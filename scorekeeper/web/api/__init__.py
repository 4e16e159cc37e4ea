"""The JSON API. `openapi.yaml`, beside this file, describes it."""

from scorekeeper.web.api import league
from scorekeeper.web.api.calls import blueprint

__all__ = ["blueprint", "league"]
