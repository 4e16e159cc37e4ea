"""All the figures of the API's records. They are worked out once for each change to the group."""

from dataclasses import dataclass
from functools import lru_cache

from scorekeeper.models import Group, db
from scorekeeper.rules.league import Line
from scorekeeper.stats import records
from scorekeeper.stats.league import Pairings, pairings_in
from scorekeeper.stats.records import Feat
from scorekeeper.stats.results import results
from scorekeeper.stats.scope import Scope


@dataclass(frozen=True)
class Overview:
    """Shared between requests, so never changed. It holds ids, not names or rows."""

    partnerships: list[Line]
    pairings: Pairings
    biggest_hand: Feat | None
    comeback: Feat | None
    streaks: tuple[Feat | None, Feat | None]


def overview(group: Group, scope: Scope) -> Overview:
    return _overview(scope, (db.engine, group.uid, group.revision))


@lru_cache(maxsize=8)
def _overview(scope: Scope, _state: object) -> Overview:
    finished = results(scope)
    return Overview(
        finished.partnerships(),
        pairings_in(finished),
        records.biggest_hand(scope),
        records.greatest_comeback(scope),
        records.streaks_in(finished),
    )
