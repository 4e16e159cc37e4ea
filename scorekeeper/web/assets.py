"""Static files at addresses that change with their content, and compression of pages."""

import gzip
import hashlib
import json
from functools import cache
from pathlib import PurePosixPath

from flask import Blueprint, Response, abort, request

from scorekeeper.storage.folders import PACKAGE, RESOURCES
from scorekeeper.web.access import groupless

blueprint = Blueprint("assets", __name__)

_TYPES = {
    ".css": "text/css",
    ".gz": "application/gzip",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
_ONE_PACKET = 1200
_WORKER = "app/service-worker.js"
_LATER_SCREENS = "app/later-screens.js"
_SOURCES = ("css", "js")


@cache
def files() -> dict[str, bytes]:
    static = RESOURCES / "static"
    return {
        path.relative_to(static).as_posix(): path.read_bytes()
        for path in sorted(static.rglob("*"))
        if path.suffix in _TYPES and path.relative_to(static).parts[0] not in _SOURCES
    }


@cache
def version() -> str:
    """Covers templates and wording too, since the offline page is cached with the scripts."""
    pages = sorted((RESOURCES / "templates").rglob("*.html"))
    wording = sorted((PACKAGE / "translations").glob("*.po"))
    digest = hashlib.sha256()
    for content in (*files().values(), *(path.read_bytes() for path in (*pages, *wording))):
        digest.update(content)
    return digest.hexdigest()[:10]


def app_files() -> list[str]:
    """What the app draws with, and so what a phone needs with no signal."""
    needed = (".js", ".css", ".woff2", ".svg")
    return [name for name in files() if name.endswith(needed) and name != _WORKER]


def asset_root() -> str:
    return f"{request.script_root}/assets/{version()}"


def service_worker(kept: list[str], *, pocket: bool = False) -> str:
    """`kept` are the page and its files. The version in the text makes browsers replace it."""
    facts = json.dumps({"version": version(), "files": kept, "pocket": pocket})
    return f"const KEPT = {facts};\n{files()[_WORKER].decode()}"


@blueprint.get("/assets/<wanted>/<path:name>")
@groupless
def serve(wanted: str, name: str) -> Response:
    current = wanted == version()
    # It fits only the scripts that were built with it. The page that asks will reload.
    if name == _LATER_SCREENS and not current:
        abort(404)
    response = Response(
        files().get(name) or abort(404), content_type=_TYPES[PurePosixPath(name).suffix]
    )
    response.headers["Cache-Control"] = "max-age=31536000, immutable" if current else "no-store"
    if compressed := files().get(f"{name}.gz"):
        _use_gzip(response, compressed)
    return response


@blueprint.after_app_request
def compress(response: Response) -> Response:
    # By this the app knows the server's answers from a tunnel's or a login page's.
    response.headers["X-App-Version"] = version()
    # Not the API: its ETags stand for one exact body.
    ours = request.blueprint not in ("assets", "api") and not (
        response.is_streamed or response.direct_passthrough
    )
    if ours and (response.content_length or 0) > _ONE_PACKET:
        _use_gzip(response)
    return response


def _use_gzip(response: Response, ready: bytes | None = None) -> None:
    response.vary.add("Accept-Encoding")
    if request.accept_encodings["gzip"]:
        response.set_data(ready or gzip.compress(response.get_data(), compresslevel=4))
        response.headers["Content-Encoding"] = "gzip"
