// Who does well against whom.
import type { Summary } from "./summary";

/** `won` and `lost` are the first player's. With three players, neither may have won. */
export interface Rivalry {
  players: [string, string];
  played: number;
  won: number;
  lost: number;
}

/** One player's opponents; or each rivalry once, from the side of whoever leads it. */
export function rivalries(matches: Summary[], player?: string): Rivalry[] {
  const found = new Map<string, Rivalry>();
  for (const { players, winners, finished } of matches)
    players.forEach((one, seat) =>
      players.forEach((other, opposite) => {
        const together = players.length === 4 ? seat % 2 === opposite % 2 : seat === opposite;
        if (!finished || together || (player ?? one) !== one) return;
        // No name holds a tab.
        const key = `${one}\t${other}`;
        const tally = found.get(key) ?? { players: [one, other], played: 0, won: 0, lost: 0 };
        tally.played += 1;
        tally.won += Number(winners.includes(seat));
        tally.lost += Number(winners.includes(opposite));
        found.set(key, tally);
      }),
    );
  return [...found.values()]
    .filter(({ players: [one, other], won, lost }) => player ?? (won - lost || +(one < other)) > 0)
    .sort((a, b) => b.played - a.played || `${a.players}`.localeCompare(`${b.players}`, "tr"));
}
