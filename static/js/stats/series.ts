import { pointsFor } from "../rules/league";
import { teams } from "../rules/records";
import { playersIn, type Summary } from "./summary";

/** By seat: in the evening of one match, and ever. */
export type Series = Record<"evening" | "ever", number[]>;

/** The same for the same sides, wherever they sat. */
const sidesOf = ({ players }: Summary): string =>
  teams(players.length)
    .map((seats) => String(seats.map((seat) => players[seat]).sort()))
    .sort()
    .join(" ");

/** Points between exactly the sides of one match. */
export function seriesOf(match: Summary, matches: Summary[]): Series {
  const { players, evening } = match;
  const sides = sidesOf(match);
  const series = { evening: players.map(() => 0), ever: players.map(() => 0) };
  for (const other of matches.filter((one) => sidesOf(one) === sides)) {
    const points = pointsFor(other);
    for (const seat of playersIn(other.winners, other).map((player) => players.indexOf(player))) {
      series.ever[seat] += points;
      if (other.evening === evening) series.evening[seat] += points;
    }
  }
  return series;
}
