from datetime import datetime, timedelta, timezone
from decimal import Decimal
from operator import attrgetter
from typing import Any

from sqlalchemy import JSON, BigInteger, ForeignKey, Index, String, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from scorekeeper import rules
from scorekeeper.ledger.copy import State, Stint
from scorekeeper.ledger.places import Place
from scorekeeper.ledger.sheet import played_by
from scorekeeper.models.base import Base
from scorekeeper.models.columns import Correction, CorrectionsText, PlaceText, SidesText, TotalsText
from scorekeeper.models.groups import Group, Player


class Match(Base):
    __tablename__ = "matches"
    __table_args__ = (
        UniqueConstraint("group_id", "public_id"),
        Index("ix_matches_history", "group_id", "deleted", "in_play", "started_utc", "id"),
        Index("ix_matches_by_date", "group_id", "deleted", "started_utc", "id"),
        Index("ix_matches_changes", "group_id", "revision"),
        # Holds all that the running series adds up, so that it reads no match.
        Index("ix_matches_series", "lineup", "winners", "started_local", "series_wins"),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    group_id: Mapped[int] = mapped_column(ForeignKey("groups.id", ondelete="CASCADE"))
    public_id: Mapped[str]
    revision: Mapped[int] = mapped_column(BigInteger)
    started_utc: Mapped[datetime]
    started_local: Mapped[datetime]
    house_rules: Mapped[rules.HouseRules]
    note: Mapped[str]
    first_dealer: Mapped[int]
    # Chosen for the coming hand, which takes them over when it is saved.
    next_dealer: Mapped[int | None]
    next_trump: Mapped[rules.Card | None]
    rematch_id: Mapped[str | None]
    abandoned: Mapped[bool]
    deleted: Mapped[bool]
    deletion_saw: Mapped[list[str] | None] = mapped_column(JSON(none_as_null=True))
    # Names, since someone who waits for their first match is no player yet.
    # A list of those who sit out or, where some have departed, an object with both lists.
    sitting_out: Mapped[list[str] | dict[str, list[str]] | None] = mapped_column(
        JSON(none_as_null=True)
    )
    result: Mapped[tuple[Decimal, ...] | None] = mapped_column(TotalsText)
    # Each has a `seat`, the place `until` which it lasted, and the id of its `player`.
    stints: Mapped[list[dict[str, Any]]] = mapped_column(JSON, default=list)
    # The ids under which players were seated, where not their rows' own. They undo a merge.
    seated_as: Mapped[list[str]] = mapped_column(JSON, default=list, server_default="[]")
    turned: Mapped[bool] = mapped_column(default=False)
    edits: Mapped[dict[str, int]] = mapped_column(JSON, default=dict)

    # Summary. `lineup` and `winners` are the credited players' ids, rising, joined by commas.
    summary_version: Mapped[int]
    player_count: Mapped[int]
    hand_count: Mapped[int]
    finished: Mapped[bool]
    in_play: Mapped[bool]
    rubiks: Mapped[int]
    lineup: Mapped[str]
    winners: Mapped[str]
    series_wins: Mapped[int]
    twos_canastas: Mapped[list[dict[str, Any]] | None] = mapped_column(JSON(none_as_null=True))

    group: Mapped[Group] = relationship()
    seats: Mapped[list["Seat"]] = relationship(order_by="Seat.number", passive_deletes="all")
    stand_ins: Mapped[list["StandIn"]] = relationship(
        cascade="all, delete-orphan", passive_deletes=True
    )
    all_hands: Mapped[list["Hand"]] = relationship(
        order_by="Hand.position", cascade="all, delete-orphan", passive_deletes=True
    )

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.player.name for seat in self.seats)

    @property
    def credited_names(self) -> list[str]:
        """By seat, the player to whom the outcome belongs."""
        names = {part.player.id: part.player.name for part in self.parts}
        return [names[seat.credited_id] for seat in self.seats]

    @property
    def hands(self) -> list["Hand"]:
        """Those on the sheet, in its order."""
        return sorted(
            (hand for hand in self.all_hands if not hand.deleted), key=attrgetter("place")
        )

    @property
    def parts(self) -> list["Seat | StandIn"]:
        """Everyone who played, once for each seat that they played."""
        return [*self.seats, *(self.stand_ins if self.stints else ())]

    @property
    def named_stints(self) -> tuple[Stint, ...]:
        if not self.stints:
            return ()
        names = {part.player.id: part.player.name for part in self.parts}
        return tuple(
            Stint(stint["seat"], tuple(stint["until"]), names[stint["player"]])
            for stint in self.stints
            # Missing only when the seats were changed between two reads outside a lock.
            if stint["player"] in names
        )

    @property
    def last_hand_id(self) -> str | None:
        return next((hand.public_id for hand in reversed(self.hands)), None)

    @property
    def started(self) -> datetime:
        offset: timedelta = self.started_local - self.started_utc
        return self.started_local.replace(tzinfo=timezone(offset))

    def set_started(self, moment: datetime) -> None:
        self.started_local = moment.replace(tzinfo=None)
        self.started_utc = self.started_local - (moment.utcoffset() or timedelta())

    def find_hand(self, hand_id: str | None) -> "Hand | None":
        """Finds deleted hands too, and a hand by the id that a second phone gave it."""
        return next(
            (hand for hand in self.all_hands if hand_id in (hand.public_id, *hand.twin_ids)), None
        )

    def number_of(self, hand: "Hand") -> int:
        """Its place on the sheet, counted from 1; for a deleted hand, the place it would take."""
        return 1 + sum(other.place < hand.place for other in self.hands)

    def record(self) -> rules.Match:
        names, stints = self.names, self.named_stints
        return rules.Match(
            players=names,
            hands=tuple(hand.record(played_by(names, stints, hand.place)) for hand in self.hands),
            start=tuple(seat.start for seat in self.seats),
            rules=self.house_rules,
            first_dealer=self.first_dealer,
            id=self.public_id,
            started=self.started,
            note=self.note,
            result=self.result or (),
        )

    def deal(self, record: rules.Match) -> rules.Deal:
        """The coming deal."""
        dealer = rules.dealers(record)[-1] if self.next_dealer is None else self.next_dealer
        return rules.Deal(dealer, self.player_count)


class Play:
    """A summary of the counted hands that one player played in one seat."""

    hands: Mapped[int]
    points: Mapped[Decimal]
    best_hand: Mapped[Decimal | None]
    best_hand_number: Mapped[int | None]
    detailed_hands: Mapped[int]
    clean: Mapped[int]
    dirty: Mapped[int]
    clean_trump: Mapped[int]
    dirty_trump: Mapped[int]
    clean_twos: Mapped[int]
    dirty_twos: Mapped[int]
    went_out: Mapped[int]
    never_opened: Mapped[int]
    solo_hands: Mapped[int]
    solo_points: Mapped[Decimal]
    pair_hands: Mapped[int]
    pair_points: Mapped[Decimal]


class Seat(Play, Base):
    """A place in a match, with its present holder and its outcome."""

    __tablename__ = "seats"

    match_id: Mapped[int] = mapped_column(
        ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True
    )
    number: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id"), index=True)
    start: Mapped[Decimal]

    # The player to whom the outcome belongs: the holder, unless they came after the last hand.
    credited_id: Mapped[int] = mapped_column(index=True, nullable=True)
    total: Mapped[Decimal]
    won: Mapped[int]
    rubik: Mapped[int]
    comeback: Mapped[Decimal]

    player: Mapped[Player] = relationship(lazy="joined", innerjoin=True)


class StandIn(Play, Base):
    """Someone who played a seat that they no longer hold."""

    __tablename__ = "stand_ins"

    match_id: Mapped[int] = mapped_column(
        ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True
    )
    number: Mapped[int] = mapped_column(primary_key=True)
    player_id: Mapped[int] = mapped_column(ForeignKey("players.id"), primary_key=True, index=True)

    player: Mapped[Player] = relationship(lazy="joined", innerjoin=True)


class Hand(Base):
    """A hand as it was entered. A deleted one keeps its id and place, so a retry adds nothing."""

    __tablename__ = "hands"
    __table_args__ = (UniqueConstraint("match_id", "public_id"),)

    match_id: Mapped[int] = mapped_column(
        ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True
    )
    # The order of arrival. The order on the sheet is that of `place`.
    position: Mapped[int] = mapped_column(primary_key=True)
    public_id: Mapped[str]
    place: Mapped[Place] = mapped_column(PlaceText)
    state: Mapped[State] = mapped_column(String)
    edits: Mapped[dict[str, int]] = mapped_column(JSON)
    sides: Mapped[tuple[rules.Side, ...]] = mapped_column(SidesText)
    dealer: Mapped[int | None]
    trump: Mapped[rules.Card | None]
    # Not on the sheet: deleted, displaced, or set aside in a clash.
    deleted: Mapped[bool]
    corrections: Mapped[tuple[Correction, ...]] = mapped_column(CorrectionsText)
    twin_ids: Mapped[list[str]] = mapped_column(JSON)

    @property
    def version(self) -> int:
        return len(self.corrections)

    def record(self, played_by: tuple[tuple[int, str], ...] = ()) -> rules.Hand:
        return rules.Hand(self.sides, self.public_id, self.dealer, self.trump, played_by)

    def ever_said(self, hand: rules.Hand) -> bool:
        earlier = (correction.before for correction in self.corrections)
        return any(hand.same_play(version) for version in (self.record(), *earlier))
