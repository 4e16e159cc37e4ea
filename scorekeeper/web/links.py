"""Links that let another phone in, and their QR codes, and finding one in a pasted message."""

import re
from dataclasses import dataclass
from itertools import islice
from urllib.parse import unquote, urlsplit

import segno
from flask import current_app, request, url_for
from markupsafe import Markup

from scorekeeper.network import is_loopback, local_addresses
from scorekeeper.rules import Refused
from scorekeeper.rules.checks import is_id
from scorekeeper.store.tables import Group, new_key
from scorekeeper.web.clients import try_key

_KEY_LENGTH = len(new_key())
# A key's own length ends it, since a chat app may put its marks of emphasis straight after.
_LINK = re.compile(
    rf"/join/([\w-]{{0,{_KEY_LENGTH}}})(?:\?match=([\w-]+))?", re.ASCII | re.IGNORECASE
)
_BARE_KEY = re.compile(rf"[\w-]{{{_KEY_LENGTH}}}", re.ASCII)
_HOST = re.compile(r"https?://([^/\s]+)\S*\Z", re.IGNORECASE)
_LONGEST_SITE = 300
_LINKS_TRIED = 4


@dataclass(frozen=True)
class Invitation:
    key: str
    match_id: str | None = None
    host: str | None = None


def join_link(key: str, match_id: str | None = None) -> str:
    path = url_for("home.join", key=key, match=match_id).removeprefix(request.script_root)
    return _site() + path


def qr_code(link: str) -> Markup:
    code = segno.make(link, error="m", micro=False)
    return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", lineclass=None))


def follow_pasted(text: str) -> tuple[Group, Invitation]:
    """Only keys are used, and only here: one server goes by several addresses.

    A link that was tapped comes this way too, with whatever the chat app took for its end.
    """
    invitations = _invitations(unquote(text))
    opened = [(group, found) for found in invitations if (group := try_key(found.key))]
    if opened:
        # Of a message with both links, the one that lets the phone write.
        return max(opened, key=lambda pair: pair[0].key == pair[1].key)
    if not invitations:
        raise Refused.because("no_link")
    if (host := invitations[0].host) and host not in (
        request.host.lower(),
        urlsplit(_site()).netloc,
    ):
        raise Refused.because("dead_link", "other_server", host=host)
    if any(len(found.key) < _KEY_LENGTH for found in invitations):
        raise Refused.because("dead_link", "short_link")
    raise Refused.because("dead_link")


def _invitations(text: str) -> list[Invitation]:
    if _BARE_KEY.fullmatch(text.strip()):
        return [Invitation(text.strip())]
    invitations = []
    for link in islice(_LINK.finditer(text), _LINKS_TRIED):
        site = _HOST.search(text[: link.start()][-_LONGEST_SITE:])
        match_id = link[2] if link[2] and is_id(link[2]) else None
        invitations.append(Invitation(link[1], match_id, site[1].lower() if site else None))
    return invitations


def _site() -> str:
    if configured := current_app.config["PUBLIC_URL"]:
        return str(configured)
    here = urlsplit(request.root_url)
    # The laptop's own browser says "localhost", which would lead a phone to itself.
    on_the_laptop = is_loopback(here.hostname or "") and current_app.config.get("LISTENS_ON_LAN")
    if on_the_laptop and (addresses := local_addresses()):
        return f"http://{addresses[0]}:{here.port or 80}"
    return request.root_url.rstrip("/")
