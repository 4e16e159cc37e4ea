"""An import's players, worked out before the lock is taken and stored with the matches."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from sqlalchemy import delete, insert, select

from scorekeeper import limits, rules
from scorekeeper.actions.archives import Archive, ArchivedMatch
from scorekeeper.actions.people import heirs_of, replica_of, store_value, value_of
from scorekeeper.actions.transaction import one_moment, transaction
from scorekeeper.ledger import Copy
from scorekeeper.ledger.group import GroupValue, Ids, names_in, with_people
from scorekeeper.ledger.meeting import Choices, meet
from scorekeeper.ledger.people import Person, Roster, new_person_id
from scorekeeper.ledger.recognition import Lineup, Replica
from scorekeeper.models import Group, Match, Player, db


class Guests:
    """What the group becomes by meeting the file's, and the file's matches under its names."""

    def __init__(self, group_id: int, archive: Archive, choices: Choices | None = None) -> None:
        self._group_id, self._filed = group_id, _FiledPeople(archive)
        with one_moment():
            group = db.session.get_one(Group, group_id)
            ours, self._was_empty = replica_of(group), _is_empty(group_id)
            choices = choices or Choices(as_held=True)
            if self._was_empty:
                choices = replace(choices, details="theirs")
            self.meeting = meet(ours, self._filed.replica, choices)
            self._seen, self.value = ours.group, self.meeting.group
            heirs = heirs_of(group.players, self.value)
            # By the id that stands for each player: the row's own id, and its number.
            self._uids = {one: row.uid for one, row in heirs.items()}
            self._row_ids = {one: row.id for one, row in heirs.items()}
        self._roster = Roster(self.value.players)
        self._by_name = {player.name: player.id for player in self.value.players}
        self._names = {one: player.name for one, player in self.value.by_id.items()}
        self._unlisted: list[Person] = []
        # Whom the file's matches name, and whether one of those matches is being stored.
        self._stored: dict[str, bool] = {}

    def seated(self, copy: Copy, seated_as: Sequence[str]) -> tuple[Copy, Ids]:
        filed = self._filed.ids_in(names := names_in(copy), seated_as)
        ids = {name: self.meeting.our_ids.get(one, one) for name, one in filed.items()}
        # An export lists its players, but somebody may have added a match to it.
        if len(ids) < len(names):
            for name, known in zip(names, self._roster.table(names), strict=True):
                ids[name] = ids.get(name) or known or self._newcomer(name)
        players = tuple(self._names[ids[name]] for name in copy.players)
        for seat, name in enumerate(players):
            if name in players[:seat]:
                raise rules.Refused.because("bad_players", "same_name", name=copy.players[seat])
        stints = (replace(stint, name=self._names[ids[stint.name]]) for stint in copy.stints)
        ids = {self._names[one]: one for one in ids.values()}
        for name in ids:
            self._stored.setdefault(name, False)
        return replace(copy, players=players, stints=tuple(sorted(stints))), ids

    def other_ids(self, ids: Ids) -> list[str]:
        """Those that a match's row must remember, not being the players' rows' own."""
        standing = {one: self._by_name.get(name, one) for name, one in ids.items()}
        return sorted(one for one, main in standing.items() if one != self._uids.get(main, main))

    def ids_for(self, copies: Iterable[Copy]) -> dict[str, int]:
        """The row ids of everyone in these copies, which are going to be stored."""
        names = {name for copy in copies for name in names_in(copy)}
        self._stored |= dict.fromkeys(names, True)
        if waiting := [one for one in self._by_name.values() if one not in self._row_ids]:
            self._row_ids |= zip(waiting, self._reserve(len(waiting)), strict=True)
        # A name that is missing came with a change made meanwhile, which `is_current` will see.
        return {name: self._row_ids.get(self._by_name.get(name, ""), 0) for name in names}

    def is_current(self) -> bool:
        now = value_of(db.session.get_one(Group, self._group_id))
        if not (now.named or self._seen.named):
            now = replace(now, name=self._seen.name)
        return now == self._seen and (_is_empty(self._group_id) or not self._was_empty)

    def store(self) -> list[int]:
        """The new players' ids. A name that only skipped matches use is no new player."""
        needed = {*self._seen.by_id, *(one for alias in self.value.aliases for one in alias.ids)}
        people = [
            person
            for person in (*self.value.people, *self._unlisted)
            if person.id in needed or self._stored.get(self._names[person.id], True)
        ]
        value = with_people(self._seen, people, self.value.aliases)
        group = db.session.get_one(Group, self._group_id)
        return store_value(group, replace(self.value, people=value.people), self._row_ids)

    def _newcomer(self, name: str) -> str:
        limits.refuse_over(limits.PLAYERS_PER_GROUP, len(self._unlisted) + 1, "too_many_players")
        # After those whom the file lists, so that it takes nobody's name.
        self._unlisted.append(person := Person(f"{new_person_id()}0", name))
        self._roster.add(person)
        self._by_name[name], self._names[person.id] = person.id, name
        return person.id

    def _reserve(self, count: int) -> list[int]:
        """Summaries hold players' ids. One that was used, even for a moment, is never reused."""
        with transaction():
            blanks = [{"group_id": self._group_id, "name": ""}] * count
            db.session.execute(insert(Player), blanks)
            mine = (Player.group_id == self._group_id, Player.name == "")
            ids = db.session.scalars(select(Player.id).where(*mine).order_by(Player.id)).all()
            db.session.execute(delete(Player).where(*mine))
        return list(ids)


class _FiledPeople:
    """The file's own group. Whoever has no id in it is given one."""

    def __init__(self, archive: Archive) -> None:
        self._archive, self._roster = archive, Roster(())
        self._plain: dict[str, Person] = {}
        self._stem = new_person_id()[:-3]
        for name in dict.fromkeys(archive.players):
            self._add(name)
        # A large export is not read twice for this.
        if isinstance(archive.matches, Sequence):
            for names in dict.fromkeys(map(_names_in, archive.matches)):
                for name, known in zip(names, self._roster.table(names), strict=True):
                    if not known:
                        self._add(name)
        people = self._plain | {person.id: person for person in archive.people}
        aliases = (alias for alias in archive.aliases if people.keys() >= {*alias.ids})
        house_rules = archive.house_rules or rules.STANDARD
        details = GroupValue(archive.name, archive.named and bool(archive.name), house_rules)
        value = with_people(replace(details, edits=archive.edits), people.values(), aliases)
        self.replica = Replica(value, self._lineups, not archive.ids, not archive.house_rules)

    def ids_in(self, names: Sequence[str], seated_as: Sequence[str]) -> dict[str, str]:
        by_id = self.replica.group.by_id
        return {
            name: next((other for other in seated_as if other in by_id[one].ids), one)
            for name, one in zip(names, self._roster.table(names), strict=True)
            if one
        }

    def _add(self, name: str) -> None:
        archive, count = self._archive, len(self._plain)
        limits.refuse_over(limits.PLAYERS_PER_GROUP, count + 1, "too_many_players")
        person = Person(
            archive.ids.get(name, f"{self._stem}{count:03x}"),
            name,
            archive.short_names.get(name, ""),
            archive.former_names.get(name, ()),
        )
        self._plain[person.id] = person
        self._roster.add(person)

    def _lineups(self) -> Iterator[Lineup]:
        for number, match in enumerate(self._archive.matches):
            record, ids = match.record, self.ids_in(_names_in(match), match.seated_as)
            edited = bool(match.edits.get("players"))
            name = record.id or f"#{number}"
            yield Lineup(name, record.started, record.players, ids, match.turned, edited)


def _names_in(match: ArchivedMatch) -> tuple[str, ...]:
    played = (name for hand in match.record.hands for _, name in hand.played_by)
    stints = (stint.name for stint in match.stints)
    return tuple(dict.fromkeys((*match.record.players, *stints, *played)))


def _is_empty(group_id: int) -> bool:
    return not db.session.scalar(select(Match.id).where(Match.group_id == group_id).limit(1))
