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

export function Victory({ copy, result }: Omit<SheetProps, "writable">): JSX.Element {
  const players = namesOf(creditedPlayers(copy));
  // The news and the series must stay clear of the toast and the buttons.
  const isCrowded = matchMedia(`(max-height: ${players.length === 3 ? 48 : 44}em)`).matches;
  function side(seats: number[]): JSX.Element {
    const [seat] = seats;
    const people = seats.map((one) => players[one]);
    const names = joinNames(seats, shortOf(players));
    const total = (
      <strong class={classes("tile-total", css.total)}>{formatPoints(result.totals[seat])}</strong>
    );
    return result.winners.includes(seat) ? (
      <li key={seat} class={css.winner}>
        <Crown size={isCrowded ? 32 : 44} class={css.crown} />
        <Discs names={people} size={isCrowded ? 52 : 68} />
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
  return (
    <ul class={classes("won", css.sides, isCrowded && css.crowded)}>
      {teams(players.length).map(side)}
    </ul>
  );
}
