// One player's figures. Matches are given oldest first.
import { type Line, lineOf, strengthOf, tally } from "../rules/league";
import { groupBy } from "../rules/lists";
import { isHalved, type Side } from "../rules/records";
import type { Summary } from "./summary";

/** One of a player's own hands. Only three players have roles. */
export interface Play {
  score: number;
  side: Side;
  role: "solo" | "pair" | undefined;
}

/** In unfinished matches too. */
export const playsOf = (matches: Summary[], player: string): Play[] =>
  matches.flatMap(({ hands }) =>
    hands.flatMap(({ players, scores, sides }) => {
      const seat = players.indexOf(player);
      const side = sides.find(({ seats }) => seats.includes(seat));
      if (!side) return [];
      const halved = sides.find((one) => isHalved(one, players.length));
      return { score: scores[seat], side, role: halved && (side === halved ? "pair" : "solo") };
    }),
  );

export const resultsOf = (matches: Summary[], player: string): Summary[] =>
  matches.filter(({ finished, players }) => finished && players.includes(player));

const byDate = (results: Summary[], letters: number): [string, Summary[]][] =>
  [...groupBy(results, ({ evening }) => evening.slice(0, letters))].sort(([a], [b]) =>
    a < b ? -1 : 1,
  );

/** The player's line in each year (4 letters of a date) or month (7), by itself. */
export const linesBy = (results: Summary[], player: string, letters: 4 | 7): [string, Line][] =>
  byDate(results, letters).map(([period, own]) => [
    period,
    own.reduce((line, match) => tally(line, match), lineOf([player])),
  ]);

/** The strength so far after each evening. */
export function career(results: Summary[], player: string): [day: string, strength: number][] {
  const line = lineOf([player]);
  return byDate(results, 10).map(([day, own]) => {
    for (const match of own) tally(line, match);
    return [day, strengthOf(line)];
  });
}
