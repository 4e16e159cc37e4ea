"""The league table, the group's records, and each player's page."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from flask import Blueprint, render_template, request

from scorekeeper.actions.transaction import one_moment
from scorekeeper.rules.league import EVEN_STRENGTH
from scorekeeper.rules.records import CANASTAS
from scorekeeper.stats import records
from scorekeeper.stats.overview import overview
from scorekeeper.stats.player import career, player_figures
from scorekeeper.web import league_tables, periods
from scorekeeper.web.access import current_group, watchable
from scorekeeper.web.charts import strength_chart
from scorekeeper.web.clients import local_now
from scorekeeper.web.forms.filters import RecordsForm
from scorekeeper.web.pages.players import find_player

blueprint = Blueprint("records", __name__, url_prefix="/stats")

T = TypeVar("T")
_MOST_IN_A_FOLD = 10


@dataclass(frozen=True)
class Fold(Generic[T]):
    """A long list, which is cut unless the address asks for all of it by name."""

    name: str
    rows: list[T]

    @property
    def whole(self) -> bool:
        return request.args.get("all") == self.name

    @property
    def shown(self) -> list[T]:
        return self.rows if self.whole else self.rows[:_MOST_IN_A_FOLD]


@blueprint.get("")
@watchable
@one_moment()
def index() -> str:
    context = _shared()
    names, table = context["player_names"], context["overview"].players
    sort = request.args.get("sort", "")
    return render_template(
        "records/page.html",
        table=league_tables.ordered(table, names, sort),
        sort=sort if sort in league_tables.SORTS else "",
        card=league_tables.card(table, names, context["period_name"], context["by_points"]),
        unranked=names.keys() - {line.members[0] for line in table},
        twos=Fold("twos", context["overview"].twos),
        **context,
    )


@blueprint.get("/players/<int:player_id>")
@watchable
@one_moment()
def player(player_id: int) -> str:
    found = find_player(player_id)
    context = _shared(found.id)
    scope, everyone = context["scope"], context["overview"]
    course = career(scope, everyone.finished, found.id)
    yearly = {year: line.rounded_strength() for year, line in course.years.items()}
    return render_template(
        "records/player.html",
        player=found,
        line=next((line for line in everyone.players if found.id in line.members), None),
        figures=player_figures(scope, found.id),
        years=course.years,
        chart=strength_chart(course.days, yearly) if len(course.days) > 1 else None,
        even=EVEN_STRENGTH,
        biggest_hand=records.biggest_hand(scope, found.id),
        kinds=CANASTAS,
        **context,
    )


def _shared(player_id: int | None = None) -> dict[str, Any]:
    """The chosen period, and the partners and rivals of one player or of everyone."""
    group, form = current_group(), RecordsForm(request.args)
    form.validate()
    names = {player.id: player.name for player in group.players}
    figures = overview(group, scope := form.scope(group))
    partners = [line for line in figures.partnerships if player_id in (None, *line.members)]
    return {
        "form": form,
        "scope": scope,
        "overview": figures,
        "by_points": figures.finished.by_points,
        "tables": league_tables,
        "period": periods.query_of(scope),
        "period_name": periods.period_name(scope),
        "periods": periods.offered_periods(figures.years, local_now()),
        "player_names": names,
        "partners": Fold("partners", league_tables.ordered(partners, names)),
        "rivals": Fold("rivals", figures.pairings.rivals(player_id)),
    }
