// One match that is held under two ids: the same players, evening and totals.
import type { Copy } from "./copy";
import { compareIds } from "./order";

/**
 * Equal for two finished matches when one may be a double of the other. `totals` has each credited
 * player's standing id with their total, in any order.
 */
export function doubleKey(evening: string, totals: [player: string, total: number][]): string {
  const lines = totals.map(([player, total]) => `${player}=${total}`).sort();
  return [evening, ...lines].join(" ");
}

/** What the rule reads of a match. `players` are standing ids, and like `totals` go by seat. */
export interface Ending {
  evening: string;
  players: string[];
  totals: number[];
}

export const keyOfEnding = ({ evening, players, totals }: Ending): string =>
  doubleKey(
    evening,
    players.map((player, seat) => [player, totals[seat]]),
  );

type Scored = Ending & { copy: Copy; finished: boolean };

/** If they are one match, `kept` is the one that goes on counting. */
export interface Double<Match> {
  kept: Match;
  spare: Match;
}

/** The one with hands, or else the first by id. Were phones to differ, both would be deleted. */
const keptFirst = ({ copy: a }: Scored, { copy: b }: Scored): number =>
  Number(Boolean(a.result)) - Number(Boolean(b.result)) || compareIds(a.id, b.id);

/** `separate` has the ids of matches that are known to be none. */
export function doublesAmong<Match extends Scored>(
  matches: Match[],
  separate: string[],
): Double<Match>[] {
  const doubtful = matches.filter(
    ({ copy, finished }) => finished && !copy.deleted && !separate.includes(copy.id),
  );
  const keptByKey = new Map<string, Match>();
  const doubles: Double<Match>[] = [];
  for (const match of doubtful.sort(keptFirst)) {
    const key = keyOfEnding(match);
    const kept = keptByKey.get(key);
    if (kept) doubles.push({ kept, spare: match });
    else keptByKey.set(key, match);
  }
  return doubles;
}
