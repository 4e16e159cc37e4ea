import { pointsFor } from "../rules/league";
import { playersIn, type Summary } from "./summary";

/** By seat: in the evening and the month of one match, and ever. */
export type Series = Record<"evening" | "month" | "ever", number[]>;

/** Points among exactly the players of one match. */
export function seriesOf({ players, evening }: Summary, matches: Summary[]): Series {
  const none = (): number[] => players.map(() => 0);
  const series = { evening: none(), month: none(), ever: none() };
  for (const other of matches) {
    const alike = other.players.filter((player) => players.includes(player)).length;
    if (alike !== players.length || alike !== other.players.length) continue;
    const points = pointsFor(other);
    for (const seat of playersIn(other.winners, other).map((player) => players.indexOf(player))) {
      series.ever[seat] += points;
      if (other.evening.slice(0, 7) === evening.slice(0, 7)) series.month[seat] += points;
      if (other.evening === evening) series.evening[seat] += points;
    }
  }
  return series;
}
