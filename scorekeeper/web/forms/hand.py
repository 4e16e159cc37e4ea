"""The plain form for one hand."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any

from wtforms import BooleanField, Form, FormField, HiddenField, StringField

from scorekeeper.ledger.json_values import read_id
from scorekeeper.rules import Hand, Problem, Refused, Side, check_hand, teams
from scorekeeper.rules.checks import COUNT_SPAN
from scorekeeper.rules.problems import problem, refuse_any
from scorekeeper.rules.records import COUNTS, Seats
from scorekeeper.web.forms.fields import PointsField
from scorekeeper.web.wording import game
from scorekeeper.web.wording.problems import cause

NO_SOLO = "none"


class LoneSideForm(Form):
    never_opened = BooleanField()
    score = PointsField()


class SideForm(LoneSideForm):
    clean = PointsField()
    dirty = PointsField()
    clean_trump = PointsField()
    dirty_trump = PointsField()
    clean_twos = PointsField()
    dirty_twos = PointsField()
    fiys_played = PointsField()
    fiys_unplayed = PointsField()
    went_out = BooleanField()
    table = PointsField()
    hand = PointsField()


class HandForm(Form):
    """With three players, `a` is the solo and `b` the pair; with no solo, each is `lone`."""

    hand_id = HiddenField()
    after = HiddenField()
    version = HiddenField()
    # The players whom the page showed.
    seated = HiddenField()
    anyway = BooleanField()
    solo = StringField()
    a = FormField(SideForm)
    b = FormField(SideForm)
    lone0 = FormField(LoneSideForm)
    lone1 = FormField(LoneSideForm)
    lone2 = FormField(LoneSideForm)

    def read(self, player_count: int) -> Hand:
        """The checked hand. A problem's side counts in the order of `parts`."""
        parts = self.parts(player_count)
        if not parts:
            raise Refused.because("bad_sides", "no_solo")
        refuse_any(
            found.at(side=number)
            for number, (_, part) in enumerate(parts, 1)
            for found in _typing_problems(part)
        )
        sides = tuple(_side(seats, part) for seats, part in parts)
        hand = Hand(sides, id=read_id(self.hand_id.data) if self.hand_id.data else None)
        check_hand(hand, player_count)
        return hand

    def check_seated(self, players: Sequence[str]) -> None:
        """The figures go by seat, so they may now stand under someone else."""
        shown = self.seated.data
        if shown and shown != seated_text(players):
            raise Refused.because("stale", "seats_changed", names=shown)

    def parts(self, player_count: int) -> list[tuple[Seats, Any]]:
        if player_count != 3:
            return list(zip(teams(player_count), (self.a, self.b), strict=True))
        if self.solo.data == NO_SOLO:
            return [((seat,), self[f"lone{seat}"]) for seat in range(3)]
        if self.solo.data not in ("0", "1", "2"):
            return []
        solo = int(self.solo.data)
        return [((solo,), self.a), (tuple(seat for seat in range(3) if seat != solo), self.b)]

    def explain(self, refusal: Refused, players: Sequence[str]) -> list[str]:
        """Messages that name the side and the field, which is marked as well."""
        parts = self.parts(len(players))
        messages = []
        for found in refusal.problems:
            where = []
            if found.place.side:
                seats, part = parts[found.place.side - 1]
                where.append(game.join_names(seats, players))
                if found.place.field:
                    where.append(game.figure(found.place.field))
                    part[found.place.field].errors = [cause(found)]
            messages.append(f"{', '.join(where)}: {cause(found)}" if where else cause(found))
        return messages


def seated_text(players: Sequence[str]) -> str:
    return ", ".join(players)


def form_values(hand: Hand, player_count: int) -> dict[str, Any]:
    """The data that fills a `HandForm` with this hand."""
    sides = sorted(hand.sides, key=lambda side: (len(side.seats), side.seats))
    if len(sides) == 3:
        return {"solo": NO_SOLO} | {f"lone{side.seats[0]}": side.figures() for side in sides}
    solo = str(sides[0].seats[0]) if player_count == 3 else None
    # A side with nothing to its name was typed as 0, or it would have been called blank.
    a, b = (side.figures() or {"table": 0} for side in sides)
    return {"solo": solo, "a": a, "b": b}


def _typing_problems(part: Any) -> Iterator[Problem]:
    for field in part:
        if refusal := getattr(field, "refusal", None):
            yield refusal.problems[0].at(field=field.short_name)
        elif field.short_name in COUNTS and field.data is not None:
            yield from COUNT_SPAN.problems(field.data, field.short_name)
    if not any(field.raw_data and field.raw_data[0].strip() for field in part):
        yield problem("bad_sides", "blank_side")


def _side(seats: Seats, part: Any) -> Side:
    figures: dict[str, Any] = {
        name: int(value) if name in COUNTS and isinstance(value, Decimal) else value
        for name, value in part.data.items()
        if value is not None
    }
    return Side(seats=seats, **figures)
