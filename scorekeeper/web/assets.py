"""Static files at addresses that change with their content, and compression of pages."""

import gzip
import hashlib
import re
from functools import cache, lru_cache
from pathlib import PurePosixPath

from flask import Blueprint, Response, abort, request
from rcssmin import cssmin
from rjsmin import jsmin

from scorekeeper.storage.folders import PACKAGE, RESOURCES
from scorekeeper.web.access import groupless

blueprint = Blueprint("assets", __name__)

_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_IMPORT = re.compile(r'^(?:import |import\b[^;]*? from )"\./([\w-]+)\.js";', re.MULTILINE)
_WORTH_COMPRESSING = 500


@cache
def files() -> dict[str, bytes]:
    static = RESOURCES / "static"
    return {
        path.relative_to(static).as_posix(): path.read_bytes()
        for path in sorted(static.rglob("*"))
        if path.suffix in _TYPES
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


def asset_root() -> str:
    return f"{request.script_root}/assets/{version()}"


@cache
def modules_of(*scripts: str) -> tuple[str, ...]:
    """The scripts with all that they import, so that a page can ask for them at once."""
    found = list(scripts)
    for name in found:
        imported = _IMPORT.findall(files()[f"js/{name}.js"].decode())
        found.extend(module for module in imported if module not in found)
    return tuple(found)


@blueprint.get("/assets/<wanted>/<path:name>")
@groupless
def serve(wanted: str, name: str) -> Response:
    """`css/a+b.css` is the sheets `a` and `b` in one reply."""
    plain, compressed = _content(name)
    response = Response(plain, content_type=_TYPES[PurePosixPath(name).suffix])
    current = wanted == version()
    response.headers["Cache-Control"] = "max-age=31536000, immutable" if current else "no-store"
    _use_gzip(response, compressed)
    return response


@blueprint.after_app_request
def compress(response: Response) -> Response:
    # Not the API: its ETags stand for one exact body.
    ours = request.blueprint not in ("assets", "api") and not response.is_streamed
    if ours and (response.content_length or 0) > _WORTH_COMPRESSING:
        _use_gzip(response)
    return response


def _use_gzip(response: Response, compressed: bytes | None = None) -> None:
    response.vary.add("Accept-Encoding")
    if request.accept_encodings["gzip"]:
        response.set_data(compressed or gzip.compress(response.get_data(), compresslevel=4))
        response.headers["Content-Encoding"] = "gzip"


@lru_cache(maxsize=128)
def _content(name: str) -> tuple[bytes, bytes]:
    path = PurePosixPath(name)
    stems = dict.fromkeys(path.stem.split("+")) if path.suffix == ".css" else [path.stem]
    parts = [f"{path.parent / stem}{path.suffix}" for stem in stems]
    if not all(part in files() for part in parts):
        abort(404)
    plain = b"\n".join(files()[part] for part in parts)
    if shrink := {".css": cssmin, ".js": jsmin}.get(path.suffix):
        plain = shrink(plain)
    return plain, gzip.compress(plain)
