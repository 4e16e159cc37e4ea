"""Copies of matches as phones send them, and a phone that sends them."""

import json
from dataclasses import replace
from datetime import UTC, datetime
from decimal import Decimal

from sqlalchemy import select

from scorekeeper.actions.people import group_document, read_group
from scorekeeper.ledger import Copy, edits
from scorekeeper.ledger.group import with_merged, with_name, with_names, with_rules
from scorekeeper.ledger.wire import read_copy, write_copy
from scorekeeper.models import Group, db
from scorekeeper.web.pages.sync import PROTOCOL
from tests.support.clients import TWO, Visitor

WHEN = datetime(2026, 3, 1, 21, 30, tzinfo=UTC)
GROUP_FIELDS = ("name", "named", "rules", "edits", "people", "aliases")


class SyncClient:
    """Makes the calls of the app on a phone."""

    def __init__(self, app, key):
        self.visitor, self._held = Visitor(app, key), None
        self.headers = {"Accept": "application/json", "X-CSRFToken": self.visitor.token()}
        with app.app_context():
            group = db.session.scalar(
                select(Group).where((Group.key == key) | (Group.watch_key == key))
            )
            self.group = {"group": group.id, "uid": group.uid, "v": PROTOCOL}

    def get(self, path="", **query):
        return self.visitor.client.get(
            f"/sync{path}", query_string=self.group | query, headers=self.headers
        )

    def post(self, body):
        return self.visitor.client.post(
            "/sync/matches", query_string=self.group, data=json.dumps(body), headers=self.headers
        )

    def held_group(self):
        if self._held is None:
            self._held = self.get("/matches").json["group"]
        return {field: self._held[field] for field in GROUP_FIELDS}

    def envelope(self, match):
        return {"group": self.held_group(), "match": match, "ids": {}}

    def send(self, match):
        return self.post(self.envelope(match))

    def save(self, match):
        """Sends a match, and gives the server's copy of it."""
        reply = self.send(match)
        assert reply.status_code == 200, reply.json
        return reply.json["matches"][0]["copy"]

    def fetch(self, match_id):
        return self.get("/matches", id=match_id).json["matches"][0]["copy"]

    def revision(self):
        return self.get().json["revision"]

    def edit(self, match_id, change=edits.edited, *arguments, **details):
        changed = change(read_copy(self.fetch(match_id)), *arguments, **details)
        return self.save(write_copy(changed))

    def edit_group(self, change):
        self._held = None
        reply = self.post({"group": group_document(change(read_group(self.held_group())))})
        assert reply.status_code == 200, reply.json
        self._held = reply.json["group"]

    def name_group(self, name):
        self.edit_group(lambda group: with_name(group, name))

    def set_rules(self, **rules):
        self.edit_group(lambda group: with_rules(group, replace(group.rules, **rules)))

    def rename(self, name, new, short=""):
        self.edit_group(lambda group: with_names(group, {_player(group, name).id: (new, short)}))

    def merge(self, spare, kept):
        self.edit_group(
            lambda group: with_merged(group, _player(group, spare), _player(group, kept))
        )


def _player(group, name):
    return next(player for player in group.players if player.name == name)


def match(*hands, names=TWO, **details):
    blank = Copy(id="m", players=tuple(names), start=(Decimal(0),) * len(names), started=WHEN)
    return write_copy(blank) | {"hands": [*hands]} | details


def hand(hand_id, place, first, second, **details):
    sides = [{"seats": [0], "score": first}, {"seats": [1], "score": second}]
    blank = {"twins": [], "state": "live", "dealer": None, "trump": None, "corrections": []}
    return blank | {"id": hand_id, "place": [place], "sides": sides, "edits": {}} | details


def corrected(hand_id, place, times):
    sides = hand(hand_id, place, 0, 0)["sides"]
    past = {"at": "2026-03-01T18:00:00", "sides": sides, "dealer": None, "trump": None}
    history = [past | {"edits": number} for number in range(times)]
    return hand(hand_id, place, 0, 1, corrections=history, edits={"sides": times})


def sheet_ids(sheet):
    """The ids on the sheet, in its clashes, and among its deleted hands, from either language."""

    def ids(hands):
        return [held["id"] if isinstance(held, dict) else held.id for held in hands]

    parts = sheet if isinstance(sheet, dict) else vars(sheet)
    return [ids(parts["hands"]), [*map(ids, parts["clashes"])], ids(parts["deleted"])]
