// How players have done lately. Matches are finished ones, oldest first.
import { type Line, playerTable } from "../rules/league";
import { resultsOf } from "./player";
import { hasWon, type Summary } from "./summary";

export const LATEST_RESULTS = 5;

/** True for a win, newest last. */
export const formOf = (matches: Summary[], player: string): boolean[] =>
  resultsOf(matches, player)
    .slice(-LATEST_RESULTS)
    .map((match) => hasWon(player, match));

/** The places that each has risen on the latest evening. A newcomer has not moved. */
export function movesIn(table: Line[], matches: Summary[]): Map<Line, number> {
  const latest = matches.reduce((last, { evening }) => (evening > last ? evening : last), "");
  const before = playerTable(matches.filter(({ evening }) => evening < latest));
  const ranks = new Map(before.map(({ members, rank }) => [members[0], rank]));
  return new Map(
    table.map((line) => [line, (ranks.get(line.members[0]) ?? line.rank) - line.rank]),
  );
}
