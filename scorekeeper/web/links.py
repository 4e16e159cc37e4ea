"""Links that let another phone in, and their QR codes."""

from urllib.parse import urlsplit

import segno
from flask import current_app, request, url_for
from markupsafe import Markup

from scorekeeper.network import is_loopback, local_addresses


def join_link(key: str, match_id: str | None = None) -> str:
    path = url_for("home.join", key=key, match=match_id).removeprefix(request.script_root)
    return _site() + path


def qr_code(link: str) -> Markup:
    code = segno.make(link, error="m", micro=False)
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", lineclass=None))


def _site() -> str:
    if configured := current_app.config["PUBLIC_URL"]:
        return str(configured)
    here = urlsplit(request.root_url)
    # The laptop's own browser says "localhost", which would lead a phone to itself.
    on_the_laptop = is_loopback(here.hostname or "") and current_app.config.get("LISTENS_ON_LAN")
    if on_the_laptop and (addresses := local_addresses()):
        return f"http://{addresses[0]}:{here.port or 80}"
    return request.root_url.rstrip("/")
