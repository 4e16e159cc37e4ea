"""Copies of matches as phones send them, and a phone that sends them."""

import json
from datetime import UTC, datetime
from decimal import Decimal

from sqlalchemy import select

from scorekeeper.ledger import Copy
from scorekeeper.ledger.wire import write_copy
from scorekeeper.models import Group, db
from tests.support.clients import TWO, Visitor

WHEN = datetime(2026, 3, 1, 21, 30, tzinfo=UTC)


class SyncClient:
    def __init__(self, app, key):
        self.visitor = Visitor(app, key)
        self.headers = {"Accept": "application/json", "X-CSRFToken": self.visitor.token()}
        with app.app_context():
            group = db.session.scalar(
                select(Group).where((Group.key == key) | (Group.watch_key == key))
            )
            self.group = {"group": group.id, "uid": group.uid}

    def get(self, path="", **query):
        return self.visitor.client.get(
            f"/sync{path}", query_string=self.group | query, headers=self.headers
        )

    def send(self, match):
        return self.visitor.client.post(
            "/sync/matches", query_string=self.group, data=json.dumps(match), headers=self.headers
        )

    def fetch(self, match_id):
        return self.get("/matches", id=match_id).json["matches"][0]

    def revision(self):
        return self.get().json["revision"]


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
