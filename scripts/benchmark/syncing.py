"""What the app on a phone asks of the server, and those requests as work for the benchmark."""

import json
from collections.abc import Callable, Iterator
from itertools import islice
from random import Random
from typing import Any

from scorekeeper.ledger import CopyHand, edits
from scorekeeper.ledger.copy import new_id
from scorekeeper.ledger.sheet import coming_place
from scorekeeper.ledger.wire import write_copy
from scorekeeper.ledger.wire_reader import read_copy
from scorekeeper.sample import random_hand
from scripts.benchmark.client import PLAYERS, Phone

HANDS = 5
_JSON = "application/json"
_GROUP_VALUE = ("name", "named", "rules", "edits", "people", "aliases")


class App:
    def __init__(self, phone: Phone) -> None:
        self.phone = phone
        page = phone.fetch("/matches", **{"Accept-Encoding": "identity"}).decode()
        group = json.loads(page.partition("data-page='")[2].partition("'")[0])["group"]
        self._group = f"v=3&group={group['id']}&uid={group['uid']}"
        self._headers = {
            "Accept": _JSON,
            "Content-Type": _JSON,
            "X-CSRFToken": phone.json("/offline/token")["token"],
        }

    def poll_address(self, since: int | str = "") -> str:
        return f"/sync?{self._group}&since={since}"

    def news(self, since: int | str = "") -> Any:
        return self.phone.json(self.poll_address(since))

    def send(self, copy: str) -> None:
        self.phone.fetch(f"/sync/matches?{self._group}", copy, **self._headers)

    def play(self, match: str, random: Random) -> Iterator[tuple[str, str]]:
        """Hand after hand: its id, and the copy to send once it is saved."""
        found = self.phone.json(f"/sync/matches?{self._group}&id={match}")
        (held,) = found["matches"]
        copy = read_copy(held["copy"])
        group = {detail: found["group"][detail] for detail in _GROUP_VALUE}
        while True:
            sides = random_hand(random, len(PLAYERS)).sides
            hand = CopyHand(id=new_id(), place=coming_place(copy), sides=sides)
            copy = edits.save_hand(copy, hand)
            yield (
                hand.id,
                json.dumps({"group": group, "match": write_copy(copy)}),
            )


def work_at_a_table(phone: Phone, saves: int) -> list[tuple[str, Callable[[], object], float]]:
    """Each row's name, its request and its goal. A save can be repeated `saves` times."""
    app, random = App(phone), Random(5)
    forms, copies = [], []
    for _ in range(saves // HANDS + 1):
        match, last = phone.start_match(), ""
        for _ in range(HANDS):
            last, form = phone.hand_form(random, after=last)
            forms.append((match, form))
        copies += [copy for _, copy in islice(app.play(phone.start_match(), random), HANDS)]
    match = phone.start_match()
    for _, copy in islice(app.play(match, random), HANDS):
        behind = app.poll_address(app.news()["revision"])
        app.send(copy)
    current = app.poll_address(app.news()["revision"])
    # The polls come first, since every save moves the revision on.
    return [
        ("a poll that finds nothing new", lambda: phone.fetch(current, Accept=_JSON), 2),
        ("a poll that brings a 5-hand match", lambda: phone.fetch(behind, Accept=_JSON), 3),
        ("the plain sheet of a 5-hand match", lambda: phone.fetch(f"/matches/{match}"), 7),
        ("saving a hand from the app", lambda: app.send(copies.pop(0)), 4),
        ("saving a hand by the form", lambda: phone.save(*forms.pop(0)), 7),
    ]
