// The head of a side's card: its score, and where that leaves its players.
import type { JSX } from "preact";
import { formatPoints } from "../../rules/points";
import { joinNames, opensWith } from "../../ui/phrases";
import { _ } from "../../ui/words";
import type { View } from "./view";

export function Outcome({ view, index }: { view: View; index: number }): JSX.Element {
  const { names, scored } = view;
  const { side, score, share, halved } = scored.sides[index];
  const title = halved ? _("The pair") : joinNames(side.seats, names);
  return (
    <div class={halved ? "preview halved" : "preview"}>
      <b class="marked" style={{ "--letters": title.length + 2 }}>
        {title} {halved && <small>{formatPoints(score)} ÷ 2</small>}
      </b>
      <strong>{formatPoints(share, true)}</strong>
      <div>
        {(halved ? side.seats : side.seats.slice(0, 1)).map((seat) => (
          <p key={seat}>
            <span>{halved ? names[seat] : _("Total")}</span>
            <b> {formatPoints(scored.totals[seat])}</b>
            <Prospect view={view} seat={seat} />
          </p>
        ))}
      </div>
    </div>
  );
}

function Prospect({ view, seat }: { view: View; seat: number }): JSX.Element | null {
  const { after, scored, problems } = view;
  if (!scored.counted) return <small>{_("not counted")}</small>;
  if (after.winners.includes(seat)) return <small class="wins">{_("wins!")}</small>;
  // Rubik is not threatened until the loser's figures are in.
  if (after.finished)
    return after.rubik.includes(seat) && !problems.length ? (
      <small class="rubik">{_("RUBIK")}</small>
    ) : null;
  const raised = after.raised.includes(seat);
  return <small class={raised ? "raised" : ""}>{opensWith(after.opening[seat])}</small>;
}

/** The same, for a screen reader. */
export function heard({ scored, players }: View): string {
  const lines = scored.sides.flatMap(({ side, share, halved }) =>
    (halved ? side.seats.map((seat) => [seat]) : [side.seats]).map((seats) =>
      _("%(names)s: %(score)s, total %(total)s.", {
        names: joinNames(seats, players),
        score: formatPoints(share, true),
        total: scored.totals[seats[0]],
      }),
    ),
  );
  return lines.join(" ");
}
