// Who won, and by how much.
import { Crown } from "lucide-preact";
import type { JSX } from "preact";
import { creditedPlayers } from "../../ledger/sheet";
import { formatPoints } from "../../rules/points";
import { teams } from "../../rules/records";
import type { SheetProps } from "../../ui/hands";
import { namesOf, shortOf } from "../../ui/names";
import { classes } from "../../ui/parts/classes";
import { Discs } from "../../ui/parts/disc";
import { Stamp } from "../../ui/parts/stamp";
import { joinNames } from "../../ui/phrases";
import { _ } from "../../ui/words";
import * as css from "./victory.module.css";

/** The news and the series must stay clear of the toast and the buttons. Three have two losers. */
function sizesFor(players: number): { crown: number; disc: number; style?: string } {
  const isAtMost = (height: number): boolean => matchMedia(`(max-height: ${height}em)`).matches;
  if (players === 3 && isAtMost(44))
    return { crown: 24, disc: 40, style: classes(css.crowded, css.cramped) };
  if (isAtMost(players === 3 ? 48 : 44)) return { crown: 32, disc: 52, style: css.crowded };
  return { crown: 44, disc: 68 };
}

export function Victory({ copy, result }: Omit<SheetProps, "writable">): JSX.Element {
  const players = namesOf(creditedPlayers(copy));
  const { crown, disc, style } = sizesFor(players.length);
  function side(seats: number[]): JSX.Element {
    const [seat] = seats;
    const people = seats.map((one) => players[one]);
    const names = joinNames(seats, shortOf(players));
    const total = (
      <strong class={classes("tile-total", css.total)}>{formatPoints(result.totals[seat])}</strong>
    );
    return result.winners.includes(seat) ? (
      <li key={seat} class={css.winner}>
        <Crown size={crown} class={css.crown} />
        <Discs names={people} size={disc} />
        <h2 class="victory">{_("%(names)s won!", { names })}</h2>
        {total}
      </li>
    ) : (
      <li key={seat} class={css.loser} data-surface="paper">
        <Discs names={people} />
        <b>{names}</b>
        {result.rubik.includes(seat) && <Stamp />}
        {total}
      </li>
    );
  }
  return <ul class={classes("won", css.sides, style)}>{teams(players.length).map(side)}</ul>;
}
