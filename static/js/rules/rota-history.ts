// What an evening's matches say about who sat out, and who sat with and against whom.
import { sum } from "./points";

/** The players of each match, in the order of their seats. */
export type Tables = string[][];

/**
 * The evening in rounds. A batch is the matches that were started together, and the oldest comes
 * first. One that has no player in common with the round before it is part of that round.
 */
export function roundsOf(batches: Tables[]): Tables[] {
  const rounds: Tables[] = [];
  for (const batch of batches) {
    const round = rounds[rounds.length - 1];
    const joins = round && !batch.flat().some((name) => round.flat().includes(name));
    if (joins) round.push(...batch);
    else rounds.push([...batch]);
  }
  return rounds;
}

/** The lowest sits out next: whoever missed a round longest ago, then whoever missed fewest. */
export function turnToSitOut(name: string, rounds: Tables[]): number {
  const missed = rounds.flatMap((round, at) => (round.flat().includes(name) ? [] : [at + 1]));
  return Math.max(0, ...missed) * (rounds.length + 1) + missed.length;
}

// Each outweighs all that follow it, over any real evening.
const PARTNERS_AGAIN = 1e11;
const PARTNERS_LATER = 1e9;
const PARTNERS_RUNNING = 1e7;
const OPPONENTS_AGAIN = 1e3;
const OPPONENTS_RUNNING = 50;
const AMONG_THREE_AGAIN = 1;

const arePartners = (table: string[], a: number, b: number): boolean =>
  table.length === 4 && a % 2 === b % 2;

/** How much of the evening a table would repeat. */
export function stalenessAfter(rounds: Tables[]): (table: string[]) => number {
  const pairsOf = (table: string[]): [key: string, partners: boolean][] =>
    table.flatMap((one, a) =>
      table.slice(0, a).map((other, b): [string, boolean] => {
        const partners = arePartners(table, a, b);
        // No name holds a tab or a line break.
        return [[one, other].sort().join(partners ? "\t" : "\n"), partners];
      }),
    );
  const costs = new Map<string, number>();
  const costOf = (key: string): number => costs.get(key) ?? 0;
  for (const [at, round] of rounds.entries()) {
    const isLast = at === rounds.length - 1;
    for (const table of round) {
      for (const [key, partners] of pairsOf(table)) {
        const cost = partners
          ? PARTNERS_AGAIN + (isLast ? PARTNERS_RUNNING : 0)
          : OPPONENTS_AGAIN + (isLast ? OPPONENTS_RUNNING : 0);
        costs.set(key, costOf(key) + cost);
      }
      if (table.length === 3)
        for (const name of table) costs.set(name, costOf(name) + AMONG_THREE_AGAIN);
    }
  }
  return (table) => {
    const ofPairs = pairsOf(table).map(([key]) => costOf(key));
    const ofBeingAmongThree = table.length === 3 ? table.map(costOf) : [];
    return sum(ofPairs) + sum(ofBeingAmongThree);
  };
}

/** What it costs now that a later table will be so stale: less than repeating a partnership at once. */
export const laterCost = (staleness: number): number =>
  Math.floor(staleness / PARTNERS_AGAIN) * PARTNERS_LATER;
