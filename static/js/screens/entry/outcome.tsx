// The head of a side: who they are, what they score, and where that leaves them.
import type { JSX } from "preact";
import { formatPoints } from "../../rules/points";
import { classes } from "../../ui/parts/classes";
import { Discs } from "../../ui/parts/disc";
import { fitting } from "../../ui/parts/fitting";
import { joinNames, opensWith } from "../../ui/phrases";
import { _ } from "../../ui/words";
import * as css from "./outcome.module.css";
import type { Placed, SideProps, View } from "./view";

interface Props extends SideProps, Placed {
  /** Otherwise the new totals show only on a tall screen. */
  roomy?: boolean;
}

export function Outcome({ view, index, roomy, ...props }: Props): JSX.Element {
  const { names, players, scored } = view;
  const { side, score, share, halved } = scored.sides[index];
  const title = joinNames(side.seats, names);
  return (
    <span
      class={classes(css.outcome, roomy && css.roomy, props.class)}
      style={props.style}
      data-outcome
    >
      <span class={css.who}>
        <Discs names={side.seats.map((seat) => players[seat])} size={24} />
        <b class={classes(title.length > 14 && css.long)} style={fitting(title)} data-names>
          {title}
        </b>
      </span>
      <span class={css.score}>
        <strong class={classes(share < 0 && css.negative)}>{formatPoints(share, true)}</strong>
        {halved && <small>{formatPoints(score)} ÷ 2</small>}
      </span>
      {(halved ? side.seats : side.seats.slice(0, 1)).map((seat) => (
        <span key={seat} class={css.total} data-total>
          {halved ? names[seat] : _("Total")} <b>{formatPoints(scored.totals[seat])}</b>{" "}
          <Prospect view={view} seat={seat} />
        </span>
      ))}
    </span>
  );
}

function Prospect({ view, seat }: { view: View; seat: number }): JSX.Element | null {
  const { after, scored, problems } = view;
  if (!scored.counted) return <small>{_("not counted")}</small>;
  if (after.winners.includes(seat)) return <small class={css.notable}>{_("wins!")}</small>;
  // Rubik is not threatened until the loser's figures are in.
  if (after.finished)
    return after.rubik.includes(seat) && !problems.length ? (
      <small class={css.negative}>{_("RUBIK")}</small>
    ) : null;
  const raised = after.raised.includes(seat);
  return <small class={classes(raised && css.notable)}>{opensWith(after.opening[seat])}</small>;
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
