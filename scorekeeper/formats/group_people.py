"""From the names in a file to people: first the file's own, and then those of our group."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from scorekeeper import limits, rules
from scorekeeper.formats.group_file import GroupFile
from scorekeeper.formats.history_reader import FiledCopy
from scorekeeper.ledger import Copy
from scorekeeper.ledger.copy import people_in, relabelled
from scorekeeper.ledger.enrolling import Roster
from scorekeeper.ledger.group import GroupValue, with_people
from scorekeeper.ledger.meeting import meet
from scorekeeper.ledger.people import Person, new_person_id
from scorekeeper.ledger.recognition import Lineup, Replica


class Guests:
    """A file's people as our group takes them in. `update` and `adopt` are as for `meet`."""

    def __init__(self, ours: Replica, file: GroupFile, *, update: bool, adopt: bool) -> None:
        self._filed = _FiledPeople(file)
        self.meeting = meet(ours, self._filed.replica, update=update, adopt=adopt)
        self._roster = Roster(self.meeting.group.players)
        self._unlisted: list[Person] = []
        self._seated: set[str] = set()

    def seat(self, filed: FiledCopy) -> Copy:
        """The file's copy with our ids in place of its names."""
        names, our_ids = people_in(filed.copy), self.meeting.our_ids
        ids = {name: our_ids.get(one, one) for name, one in self._filed.ids_in(filed).items()}
        # An export lists its players, but somebody may have added a match to it.
        if len(ids) < len(names):
            for name, known in zip(names, self._roster.table(names), strict=True):
                ids[name] = ids.get(name) or known or self._newcomer(name)
        if filed.copy.id not in self.meeting.group.overlooked:
            self._refuse_two_names({name: ids[name] for name in filed.copy.seated})
        self._seated.update(ids.values())
        return relabelled(filed.copy, ids.__getitem__)

    def group_after(self, stored: set[str]) -> GroupValue:
        """`stored` are the people of the matches that are kept. For others no id is made up."""
        met = self.meeting.group
        needed = {*stored, *self.meeting.held.by_id, *(i for one in met.aliases for i in one.ids)}
        spare = self._seated - needed - self._filed.given_ids
        people = (person for person in (*met.people, *self._unlisted) if person.id not in spare)
        return replace(met, people=with_people(self.meeting.held, people, met.aliases).people)

    def _refuse_two_names(self, ids: dict[str, str]) -> None:
        players = [*map(self._player, ids.values())]
        for at, name in enumerate(ids):
            if players[at] in players[:at]:
                raise rules.Refused.because("bad_players", "same_name", name=name)

    def _player(self, person_id: str) -> str:
        player = self.meeting.group.by_id.get(person_id)
        return player.id if player else person_id

    def _newcomer(self, name: str) -> str:
        limits.refuse_over(limits.PLAYERS_PER_GROUP, len(self._unlisted) + 1, "too_many_players")
        # A longer id sorts after those whom the file lists, so it takes nobody's name.
        self._unlisted.append(person := Person(f"{new_person_id()}0", name))
        self._roster.add(person)
        return person.id


class _FiledPeople:
    """The file's own group. Whoever has no id in it is given one."""

    def __init__(self, file: GroupFile) -> None:
        self._file, self._roster = file, Roster()
        self.given_ids = {*file.ids.values(), *(person.id for person in file.people)}
        self._listed: dict[str, Person] = {}
        self._stem = new_person_id()[:-3]
        for name in dict.fromkeys(file.players):
            self._add(name)
        # A large export is not read twice for this.
        if isinstance(file.matches, Sequence):
            self._add_those_who_play(file.matches)
        people = self._listed | {person.id: person for person in file.people}
        aliases = (alias for alias in file.aliases if people.keys() >= {*alias.ids})
        house_rules = file.house_rules or rules.STANDARD
        details = GroupValue(file.name, file.named and bool(file.name), house_rules, file.edits)
        group = with_people(details, people.values(), aliases)
        self.replica = Replica(
            group, self._lineups, name_only=not file.ids, ruleless=not file.house_rules
        )

    def ids_in(self, filed: FiledCopy) -> dict[str, str]:
        """By name, for those whom the file knows."""
        names, by_id = people_in(filed.copy), self.replica.group.by_id
        return {
            name: next((other for other in filed.seated_as if other in by_id[one].ids), one)
            for name, one in zip(names, self._roster.table(names), strict=True)
            if one
        }

    def _add_those_who_play(self, matches: Sequence[FiledCopy]) -> None:
        for names in dict.fromkeys(people_in(filed.copy) for filed in matches):
            for name, known in zip(names, self._roster.table(names), strict=True):
                if not known:
                    self._add(name)

    def _add(self, name: str) -> None:
        file, count = self._file, len(self._listed)
        limits.refuse_over(limits.PLAYERS_PER_GROUP, count + 1, "too_many_players")
        person = Person(
            file.ids.get(name, f"{self._stem}{count:03x}"),
            name,
            file.short_names.get(name, ""),
            file.former_names.get(name, ()),
        )
        self._listed[person.id] = person
        self._roster.add(person)

    def _lineups(self) -> Iterator[Lineup]:
        for filed in self._file.matches:
            lineup, ids = Lineup.of(filed.copy), self.ids_in(filed)
            # Seats tell nothing where the file does not list all who sit in them.
            seats = lineup.dealt_in if ids.keys() >= {*filed.copy.seated} else None
            dealt_in = seats and [ids[name] for name in seats]
            yield replace(lineup, people=[*ids.values()], dealt_in=dealt_in)
