"""A phone's group in plain values. Whatever it does is done in both languages, which must agree."""

from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from decimal import Decimal

from scorekeeper.ledger import Copy, group_wire
from scorekeeper.ledger import group as groups
from scorekeeper.ledger.group import GroupValue
from scorekeeper.ledger.meeting import Choices, meet
from scorekeeper.ledger.people import Person
from scorekeeper.ledger.recognition import Lineup, Replica
from scorekeeper.ledger.wire import write_copy
from scorekeeper.rules import find_name
from scorekeeper.rules.points import plain_values

SCRIPT = "../../tests/js/groups"
STARTED = datetime(2026, 3, 1, 20, tzinfo=UTC)


def plain(value):
    return value if isinstance(value, str) else plain_values(vars(value))


def without_ids(export):
    """As a release before players had ids would have written it."""
    history = {name: value for name, value in export.get("history", {}).items() if name != "ids"}
    rest = {name: value for name, value in export.items() if name != "history"}
    return rest | ({"history": history} if history else {})


def wired(group):
    players = [
        {"id": one.id, **vars(one), "ids": [*one.ids], "former": [*one.former]}
        for one in group.players
    ]
    return {
        **vars(replace(group)),
        "rules": plain(group.rules),
        "people": [*map(group_wire.write_person, group.people)],
        "aliases": [*map(group_wire.write_alias, group.aliases)],
        "players": players,
    }


@dataclass
class Phone:
    node: object
    label: str
    group: GroupValue = field(default_factory=GroupValue)
    matches: dict = field(default_factory=dict)
    name_only: bool = False

    def player(self, name):
        return next((one for one in self.group.players if one.name == name), None)

    def join(self, name, **details):
        person = Person(f"{self.label}{len(self.group.people):02}", name, **details)
        self.group = groups.with_people(self.group, (*self.group.people, person))

    def play(self, match_id, names, **details):
        for name in names:
            if not self.player(name):
                self.join(name)
        start = (Decimal(0),) * len(names)
        copy = Copy(id=match_id, players=tuple(names), start=start, started=STARTED, **details)
        self.matches[match_id] = copy, {name: self.player(name).id for name in names}

    def seated(self):
        return [groups.under_current_names(self.group, *one) for one in self.matches.values()]

    def tables(self):
        return {copy.id: [*copy.players] for copy, _ in self.seated()}

    def rename(self, name, new=None, short=None):
        player = self.player(name)
        new, short = new or name, player.short if short is None else short
        typed = {name: {"name": new, "short": short}}
        theirs = self.node.call(SCRIPT, "renamed", wired(self.group), typed)
        self.group = groups.with_names(self.group, {player.id: (new, short)})
        assert theirs == wired(self.group)

    def merge(self, spare, kept):
        theirs = self.node.call(SCRIPT, "merged", wired(self.group), spare, kept, [])
        self.group = groups.with_merged(self.group, self.player(spare), self.player(kept))
        assert theirs == wired(self.group)

    def copied(self):
        return replace(self, matches={**self.matches})

    def take(self, other, **choices):
        """A match that is here already keeps its seating, as in a tie."""
        met = meet(self._replica(), other._replica(), Choices(**choices))
        theirs = self.node.call(SCRIPT, "meeting", self._wired(), other._wired(), choices)
        assert theirs["group"] == wired(met.group)
        assert theirs["questions"] == [*map(vars, met.questions)]
        assert (theirs["suspended"], theirs["strangers"]) == (
            [*map(list, met.suspended)],
            met.strangers,
        )
        assert [
            (one["key"], one["from"], one["to"], one["newer"], one["taken"])
            for one in theirs["changes"]
        ] == [(c.key, plain(c.before), plain(c.after), c.newer, c.taken) for c in met.changes]
        self.group = met.group
        for (copy, ids), filed in zip(other.seated(), theirs["matches"], strict=True):
            ours = {name: met.our_ids.get(one, one) for name, one in ids.items()}
            copy, ours = groups.under_current_names(met.group, copy, ours)
            assert filed == {"copy": write_copy(copy), "ids": ours}
            self.matches.setdefault(copy.id, (copy, ours))
        self.check()
        return met

    def check(self):
        names = [player.name for player in self.group.players]
        assert [find_name(name, names) for name in names] == [*range(len(names))]
        for copy, ids in self.seated():
            assert [self.group.by_id[ids[name]].name for name in copy.players] == [*copy.players]
            assert len({*copy.players}) == len(copy.players)

    def _replica(self):
        return Replica(
            self.group, lambda: [Lineup.of(*one) for one in self.seated()], self.name_only
        )

    def _wired(self):
        matches = [{"copy": write_copy(copy), "ids": ids} for copy, ids in self.seated()]
        return {"group": wired(self.group), "matches": matches, "nameOnly": self.name_only}
