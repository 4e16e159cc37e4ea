"""From names that were typed or filed to the people whom a match seats."""

from collections.abc import Iterable, Mapping, Sequence

from scorekeeper.ledger.copy import Copy, people_in, relabelled
from scorekeeper.ledger.group import GroupValue, with_people
from scorekeeper.ledger.people import Person, Player, new_person_id
from scorekeeper.ledger.sheet import lineup_at, places_of
from scorekeeper.rules import Refused
from scorekeeper.rules.names import NameIndex


class Roster:
    """Finds people's ids by their names, and then by their former ones."""

    def __init__(self, people: Iterable[Person | Player] = ()) -> None:
        self.current, self.former = NameIndex[str](), NameIndex[str]()
        for person in people:
            self.add(person)

    def add(self, person: Person | Player) -> None:
        self.current.add(person.name, person.id)
        for name in person.former:
            self.former.add(name, person.id)

    def find(self, name: str) -> str | None:
        return self.current.find(name) or self.former.find(name)

    def table(self, names: Sequence[str]) -> list[str | None]:
        """Beside the player who once had it, a former name is somebody else's."""
        ids = [*map(self.current.find, names)]
        for at, name in enumerate(names):
            ids[at] = ids[at] or next(
                (one for one in self.former.all(name) if one not in ids), None
            )
        return ids


def roster_as_shown(group: GroupValue, shown: Mapping[str, str]) -> Roster:
    """The names that a form offered mean whom they meant then, whoever has been renamed since."""
    roster = Roster()
    for name, person_id in shown.items():
        if player := group.by_id.get(person_id):
            roster.current.add(name, player.id)
    for player in group.players:
        roster.add(player)
    return roster


class Enrolment:
    """Gives names their people's ids. `group` gains a person for each name that is nobody's."""

    def __init__(self, group: GroupValue, shown: Mapping[str, str] | None = None) -> None:
        self.group, self._roster = group, roster_as_shown(group, shown or {})

    def person(self, name: str) -> str:
        return self._roster.find(name) or self._newcomer(name)

    def seat(self, by_name: Copy) -> Copy:
        """The copy with ids in place of its names. It is refused if it seats somebody twice."""
        ids: dict[str, str] = {}
        for name, known in zip(by_name.seated, self._roster.table(by_name.seated), strict=True):
            if known in ids.values():
                raise Refused.because("bad_players", "same_name", name=name)
            ids[name] = known or self._newcomer(name)
        ids |= {name: self.person(name) for name in people_in(by_name) if name not in ids}
        copy = relabelled(by_name, ids.__getitem__)
        for place in places_of(copy) if copy.stints else ():
            refuse_two_seats(self.group, lineup_at(copy, place))
        return copy

    def _newcomer(self, name: str) -> str:
        person = Person(new_person_id(), name)
        self.group = with_people(self.group, (*self.group.people, person))
        self._roster.add(person)
        return person.id


def refuse_two_seats(group: GroupValue, table: Sequence[str]) -> None:
    players = [group.by_id[one] for one in table]
    for seat, player in enumerate(players):
        if player in players[:seat]:
            raise Refused.because("bad_players", "two_seats", name=player.name)


def id_in(group: GroupValue, copy: Copy, person_id: str) -> str:
    """The id under which the copy already has this player, or else the one that is given."""
    ids = group.by_id[person_id].ids if person_id in group.by_id else ()
    return next((one for one in people_in(copy) if one in ids), person_id)
