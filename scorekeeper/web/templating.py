"""What every template can use."""

from typing import Any

from flask import Flask, request, url_for

from scorekeeper import limits, rules
from scorekeeper.ledger.copy import new_id
from scorekeeper.rules.cards import SUITS
from scorekeeper.rules.names import LONGEST_NAME
from scorekeeper.rules.scoring import score_sides
from scorekeeper.web import access, assets, boot
from scorekeeper.web.i18n import LANGUAGES, language
from scorekeeper.web.wording import game, melds, times


def init_app(app: Flask) -> None:
    app.json.sort_keys = False  # type: ignore[attr-defined]
    environment = app.jinja_env
    environment.trim_blocks = environment.lstrip_blocks = True
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    environment.filters.update(
        points=rules.format_points,
        decimal=game.decimal,
        names=game.join_names,
        date=times.date,
        date_and_time=times.date_and_time,
    )

    environment.globals.update(
        LANGUAGES=LANGUAGES,
        LONGEST_NAME=LONGEST_NAME,
        SUITS=SUITS,
        melds=melds,
        score_sides=score_sides,
        STANDARD=rules.STANDARD,
        action_for=action_for,
        asset_root=assets.asset_root,
        can_write=access.can_write,
        game=game,
        language=language,
        limits=limits,
        membership=access.current_membership,
        new_id=new_id,
        page_address=page_address,
        page_facts=boot.page_facts,
        teams=rules.teams,
    )


def action_for(endpoint: str, **values: Any) -> str:
    """A form's address, tied to the group that the page showed."""
    membership = access.current_membership()
    return url_for(endpoint, group=membership and membership.group.id, **values)


def page_address() -> str:
    """Where the language switch comes back to. Never a join link, which holds a key."""
    if request.method != "GET" or request.endpoint in (None, "home.join"):
        return "/"
    return request.full_path.removesuffix("?")
