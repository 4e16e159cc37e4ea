"""A phone's group in plain values. Wherever Python can meet another too, the two must agree."""

from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from decimal import Decimal

from scorekeeper.ledger import Copy
from scorekeeper.ledger.copy import relabelled
from scorekeeper.ledger.group import GroupValue, named, same_group, with_people
from scorekeeper.ledger.meeting import meet
from scorekeeper.ledger.people import Person
from scorekeeper.ledger.recognition import Lineup, Replica
from scorekeeper.ledger.wire import write_copy
from scorekeeper.rules import find_name
from tests.support import phone_edits
from tests.support.phone_edits import GROUPS, loaded, unwired, wired

STARTED = datetime(2026, 3, 1, 20, tzinfo=UTC)


def without_ids(export):
    """As a release before players had ids would have written it."""
    history = {name: value for name, value in export.get("history", {}).items() if name != "ids"}
    rest = {name: value for name, value in export.items() if name != "history"}
    return rest | ({"history": history} if history else {})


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
        self.group = with_people(self.group, (*self.group.people, person))

    def play(self, match_id, names, **details):
        for name in names:
            if not self.player(name):
                self.join(name)
        seated, start = tuple(self.player(name).id for name in names), (Decimal(0),) * len(names)
        copy = Copy(id=match_id, seated=seated, start=start, started=STARTED, **details)
        self.matches[match_id] = copy

    def tables(self):
        return {copy.id: [*named(self.group, copy).seated] for copy in self.matches.values()}

    def rename(self, name, new=None, short=None):
        short = self.player(name).short if short is None else short
        self.group = phone_edits.renamed(self.group, name, name=new or name, short=short)

    def merge(self, spare, kept):
        self.group = phone_edits.merged(self.group, spare, kept)

    def copied(self):
        return replace(self, matches={**self.matches})

    def take(self, other, answers=None, **choices):
        """A match that is here already keeps its seating. `answers` and questions go by names."""
        if answers:
            choices["answers"] = {
                name: our and self.player(our).id for name, our in answers.items()
            }
        met = self._meet_in_the_script(other, choices)
        if choices in ({}, {"details": "theirs"}):
            self._compare_with_python(other, met, adopt=bool(choices))
        met["asked"] = {
            one["name"]: [*map(self.group.name_of, one["likely"])] for one in met["questions"]
        }
        self.group = unwired(met["group"])
        for copy in met["matches"]:
            self.matches.setdefault(copy["id"], loaded(copy))
        self.check()
        return met

    def check(self):
        names = [player.name for player in self.group.players]
        assert [find_name(name, names) for name in names] == [*range(len(names))]
        assert all(len({*table}) == len(table) for table in self.tables().values())

    def _meet_in_the_script(self, other, choices):
        return self.node.call(GROUPS, "meeting", self._wired(), other._wired(), choices)

    def _compare_with_python(self, other, theirs, adopt):
        met = meet(self._replica(), other._replica(), adopt=adopt)
        assert theirs["group"] == wired(met.group)
        assert (met.group is self.group) == same_group(met.group, self.group)
        assert theirs["suspended"] == [*map(list, met.suspended)]
        renames = [one for one in theirs["changes"] if one["kind"] in ("rename", "merge")]
        assert [(one["from"], one["to"]) for one in renames] == met.renamed
        assert [*map(loaded, theirs["matches"])] == [
            relabelled(copy, lambda one: met.our_ids.get(one, one))
            for copy in other.matches.values()
        ]
        if not adopt:
            everything = {"declined": [one["key"] for one in theirs["changes"]]}
            as_held = meet(self._replica(), other._replica(), update=False).group
            assert self._meet_in_the_script(other, everything)["group"] == wired(as_held)

    def _replica(self):
        return Replica(self.group, lambda: map(Lineup.of, self.matches.values()), self.name_only)

    def _wired(self):
        matches = [*map(write_copy, self.matches.values())]
        return {"group": wired(self.group), "matches": matches, "nameOnly": self.name_only}
