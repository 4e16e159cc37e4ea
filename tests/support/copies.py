"""Copies of matches as phones send them, and a phone that sends them.

Tests write a copy with names in its seats. The phone puts ids there, and names again in replies.
"""

import json
from dataclasses import replace
from datetime import UTC, datetime
from decimal import Decimal

import pytest

from scorekeeper.ledger import Copy
from scorekeeper.ledger.copy import edited
from scorekeeper.ledger.group_wire import write_group, write_person
from scorekeeper.ledger.people import Person, new_person_id
from scorekeeper.ledger.wire import write_copy
from scorekeeper.store.groups import group_with_key
from scorekeeper.web.pages.sync import PROTOCOL
from tests.support import phone_edits
from tests.support.clients import TWO, Visitor
from tests.support.phone_edits import loaded, unwired

WHEN = datetime(2026, 3, 1, 21, 30, tzinfo=UTC)


class SyncClient:
    """Makes the calls of the app on a phone."""

    def __init__(self, app, key):
        self.visitor = Visitor(app, key)
        self.headers = {"Accept": "application/json", "X-CSRFToken": self.visitor.token()}
        with app.app_context():
            group = group_with_key(key)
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
        return write_group(unwired(self.get("/matches").json["group"]))

    def envelope(self, match):
        """A name that is nobody's joins the group that goes with the match."""
        group = self.held_group()
        ids = {player.name: player.id for player in unwired(group).players}

        def id_of(name):
            if isinstance(name, str) and name not in ids:
                ids[name] = new_person_id()
                group["people"].append(write_person(Person(ids[name], name)))
            return ids[name] if isinstance(name, str) else name

        return {"match": relabelled(match, id_of), "group": group}

    def send(self, match):
        return self.post(self.envelope(match))

    def save(self, match):
        """Sends a match, and gives the server's copy of it."""
        reply = self.send(match)
        assert reply.status_code == 200, reply.json
        return named_copies(reply.json)[0]

    def fetch(self, match_id):
        return named_copies(self.get("/matches", id=match_id).json)[0]

    def revision(self):
        return self.get().json["revision"]

    def edit(self, match_id, change=edited, *arguments, **details):
        changed = change(loaded(self.fetch(match_id)), *arguments, **details)
        return self.save(write_copy(changed))

    def edit_group(self, change):
        reply = self.post({"group": write_group(change(unwired(self.held_group())))})
        assert reply.status_code == 200, reply.json

    def name_group(self, name):
        self.edit_group(lambda group: phone_edits.with_name(group, name))

    def set_rules(self, **rules):
        self.edit_group(lambda group: phone_edits.with_rules(group, replace(group.rules, **rules)))

    def rename(self, name, new, short=""):
        self.edit_group(lambda group: phone_edits.renamed(group, name, name=new, short=short))

    def merge(self, spare, kept):
        self.edit_group(lambda group: phone_edits.merged(group, spare, kept))


@pytest.fixture
def syncing(app, api):
    return SyncClient(app, api.key)


def relabelled(copy, label):
    """As the ledger's, for JSON. Whatever is too damaged to seat anybody stays as it is."""
    try:
        stints = [stint | {"person": label(stint["person"])} for stint in copy["stints"]]
        seated = [*map(label, copy["seated"])] if isinstance(copy["seated"], list) else None
    except (KeyError, TypeError):
        return copy
    return copy | {"seated": seated, "stints": stints}


def named_copies(reply):
    """Those in a reply that also has the group."""
    name_of = unwired(reply["group"]).name_of
    return [relabelled(match["copy"], name_of) for match in reply["matches"]]


def match(*hands, names=TWO, **details):
    blank = Copy(id="m", seated=tuple(names), start=(Decimal(0),) * len(names), started=WHEN)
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
