import { standing } from "../rules/standings";
import { league } from "../rules/values";
import type { Copy } from "../ledger/copy";
import { recordOf } from "../ledger/sheet";
import { eveningOf } from "../ledger/time";

/** By seat: in the evening and the month of one match, and ever. */
export type Series = Record<"evening" | "month" | "ever", number[]>;

/** Wins among exactly the players of `copy`, a rubik counting double. */
export function seriesOf(copy: Copy, matches: Copy[]): Series {
  const { players, started } = copy;
  const none = (): number[] => players.map(() => 0);
  const series = { evening: none(), month: none(), ever: none() };
  for (const other of matches) {
    const seats = other.players.map((name) => players.indexOf(name));
    if (other.deleted || seats.length !== players.length || seats.includes(-1)) continue;
    const { winners, rubik } = standing(recordOf(other));
    const points = rubik.length ? league.rubik_points : league.win_points;
    for (const seat of winners.map((winner) => seats[winner])) {
      series.ever[seat] += points;
      if (other.started.slice(0, 7) === started.slice(0, 7)) series.month[seat] += points;
      if (eveningOf(other.started) === eveningOf(started)) series.evening[seat] += points;
    }
  }
  return series;
}
