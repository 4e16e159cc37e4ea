"""Renaming and merging players. Each keeps their former names, so that none comes back."""

from collections.abc import Callable, Mapping

from sqlalchemy import inspect, select

from scorekeeper import limits
from scorekeeper.actions.people import matches_of as matches_of
from scorekeeper.actions.people import store_value, value_of
from scorekeeper.actions.roster import enrol as enrol
from scorekeeper.actions.transaction import Conflict, writing
from scorekeeper.ledger.group import with_merged, with_names
from scorekeeper.models import Group, Match, Player, db
from scorekeeper.rules import Refused, clean_name
from scorekeeper.rules.checks import check_name
from scorekeeper.rules.problems import located


def rename_player(group: Group, player: Player, typed: str, *, seen: str | None = None) -> None:
    """With `seen`, the name that the sender saw, refuses to undo somebody else's renaming."""
    shown, name = seen or player.name, clean_name(typed)
    with writing(group):
        _require(group, player, shown)
        if seen is not None and player.name not in (seen, name):
            raise Conflict.because("stale", "player_gone", name=shown)
        check_name(name, taken=[other.name for other in group.players if other is not player])
        store_value(group, with_names(value_of(group), {player.uid: (name, player.short_name)}))


def rename_players(group: Group, wanted: Callable[[], Mapping[Player, tuple[str, str]]]) -> None:
    """Sets names and short names, all or none, so that two players can exchange theirs.

    `wanted` is called under the lock. An empty short name leaves it to the screen.
    """
    with writing(group):
        names = {
            player: (clean_name(name), clean_name(short))
            for player, (name, short) in wanted().items()
        }
        for player, (name, short) in names.items():
            others = [
                names.get(other, (other.name, other.short_name))
                for other in group.players
                if other is not player
            ]
            with located(field=f"name-{player.id}"):
                check_name(name, taken=[taken for taken, _ in others])
            with located(field=f"short-{player.id}"):
                limits.refuse_over(limits.SHORT_NAME_LENGTH, len(short), "long_short_name")
                if short:
                    check_name(short, taken=[taken or full for full, taken in others])
        by_id = {player.uid: typed for player, typed in names.items()}
        store_value(group, with_names(value_of(group), by_id))


def merge_players(
    group: Group, spare: Player, kept: Player, *, seen: tuple[str, str] | None = None
) -> None:
    """Gives `kept` every match of `spare`, who is removed. `seen` is their names, as shown.

    A refusal's place names a match that both played in.
    """
    names = seen or (spare.name, kept.name)
    with writing(group):
        _require(group, kept, names[1])
        if not _is_present(group, spare) and names[0] in kept.former_names:
            return
        _require(group, spare, names[0])
        for player, name in zip((spare, kept), names, strict=True):
            if seen and player.name != name:
                raise Conflict.because("stale", "player_gone", name=name)
        if (shared := match_in_the_way(spare, kept)) or spare is kept:
            with located(match=shared and shared.public_id):
                raise Refused.because(
                    "bad_players", "shared_a_match", name=spare.name, other=kept.name
                )
        value = value_of(group)
        store_value(group, with_merged(value, value.by_id[spare.uid], value.by_id[kept.uid]))


def match_in_the_way(spare: Player, kept: Player) -> Match | None:
    """A match that both played in, deleted or not, which shows that they are two people."""
    both = (Match.id.in_(matches_of(player)) for player in (spare, kept))
    return db.session.scalar(select(Match).where(*both).order_by(Match.deleted, Match.id).limit(1))


def _is_present(group: Group, player: Player) -> bool:
    return inspect(player).identity in [(other.id,) for other in group.players]


def _require(group: Group, player: Player, name: str) -> None:
    if not _is_present(group, player):
        raise Conflict.because("stale", "player_gone", name=name)
