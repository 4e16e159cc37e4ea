"""What the phones at one table ask of the server, as work to compare with the floor."""

import json
from collections.abc import Callable, Iterator
from random import Random

from scorekeeper.ledger import CopyHand, edits, wire
from scorekeeper.ledger.sheet import coming_place
from scorekeeper.models import new_id
from scorekeeper.sample import random_hand
from scripts.benchmark.client import PLAYERS, Phone

HANDS = 5


class Table:
    """Plays matches of five hands on a phone that has a group to itself."""

    def __init__(self, phone: Phone) -> None:
        self._phone, self._random = phone, Random(5)
        page = phone.fetch("/matches", **{"Accept-Encoding": "identity"}).decode()
        group = json.loads(page.partition("data-page='")[2].partition("'")[0])["group"]
        self._group = f"group={group['id']}&uid={group['uid']}"
        self._token = phone.json("/offline/token")["token"]

    def work(self, saves: int) -> list[tuple[str, Callable[[], object], float]]:
        """Each row's name, its request and its goal. The saves can be repeated `saves` times."""
        phone, forms, copies = (
            self._phone,
            iter([*self._forms(saves)]),
            iter([*self._copies(saves)]),
        )
        *sent, last = self._copies(HANDS)
        for body in sent:
            self._send(body)
        before = self._revision()
        self._send(last)
        now, sheet = self._revision(), f"/matches/{json.loads(last)['id']}"
        # The polls come first, since every save moves the revision on.
        return [
            ("a poll that finds nothing new", lambda: self._poll(now), 2),
            ("a poll that brings a 5-hand match", lambda: self._poll(before), 3),
            ("the plain sheet of a 5-hand match", lambda: phone.fetch(sheet), 7),
            ("saving a hand from the app", lambda: self._send(next(copies)), 7),
            ("saving a hand by the plain form", lambda: phone.save(*next(forms)), 7),
        ]

    def _revision(self) -> int:
        return int(self._phone.json(f"/sync?{self._group}")["revision"])

    def _poll(self, since: int) -> None:
        self._phone.fetch(f"/sync?{self._group}&since={since}", Accept="application/json")

    def _send(self, body: str) -> None:
        headers = {"Content-Type": "application/json", "X-CSRFToken": self._token}
        self._phone.fetch(
            f"/sync/matches?{self._group}", body, Accept="application/json", **headers
        )

    def _forms(self, count: int) -> Iterator[tuple[str, str]]:
        for _ in range(-(-count // HANDS)):
            match, last = self._phone.start_match(), ""
            for _ in range(HANDS):
                last, form = self._phone.hand_form(self._random, after=last)
                yield match, form

    def _copies(self, count: int) -> Iterator[str]:
        for _ in range(-(-count // HANDS)):
            found = self._phone.json(f"/sync/matches?{self._group}&id={self._phone.start_match()}")
            copy = wire.read_copy(found["matches"][0])
            for _ in range(HANDS):
                sides = random_hand(self._random, len(PLAYERS)).sides
                hand = CopyHand(id=new_id(), place=coming_place(copy), sides=sides)
                copy = edits.save_hand(copy, hand)
                yield json.dumps(wire.write_copy(copy))
