import type { JSX } from "preact";
import type { Copy } from "../../ledger/copy";
import { seriesOf } from "../../stats/series";
import { summaryOf } from "../../stats/summary";
import { tonight } from "../evening/matches";
import { month } from "../../ui/dates";
import { shortOf } from "../../ui/names";
import { _ } from "../../ui/words";
import { explanation, Rows } from "../league/parts";
import { playedMatches, StillComing } from "../league/played";

/** The points of all the matches among just these players. */
export function Series({ copy }: { copy: Copy }): JSX.Element {
  const match = summaryOf(copy);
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
        rows={shortOf(match.players).map((label, seat) => ({
          label,
          cells: points.map((bySeat) => bySeat[seat]),
        }))}
      />
      <p class="hint">{explanation(true)}</p>
      <StillComing />
    </section>
  );
}
