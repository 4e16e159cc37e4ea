import type { JSX } from "preact";
import type { Copy } from "../../ledger/copy";
import { seriesOf } from "../../stats/series";
import { month } from "../../ui/dates";
import { tonight } from "../../ui/evenings";
import { explanation, Rows } from "../../ui/league-table";
import { namesOf, shortOf } from "../../ui/names";
import { playedMatches, StillComing, summary } from "../../ui/played";
import { _ } from "../../ui/words";

/** The points of all the matches among just these players. */
export function Series({ copy }: { copy: Copy }): JSX.Element {
  const match = summary(copy);
  const points = Object.values(seriesOf(match, playedMatches()));
  const periods =
    match.evening === tonight()
      ? [_("Tonight"), _("This month")]
      : [_("That night"), month(match.evening)];
  return (
    <section class="panel series">
      <h2>{_("The series")}</h2>
      <Rows
        heads={[...periods, _("Ever")]}
        rows={shortOf(namesOf(match.players)).map((label, seat) => ({
          label,
          cells: points.map((bySeat) => bySeat[seat]),
        }))}
      />
      <p class="hint">{explanation(true)}</p>
      <StillComing />
    </section>
  );
}
