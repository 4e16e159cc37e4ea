// Who does well against whom.
import type { NameOf } from "../rules/league";
import { seatsOf, teams } from "../rules/records";
import type { Summary } from "./summary";

/** `won` and `lost` are the first player's. With three players, neither may have won. */
export interface Rivalry {
  players: [string, string];
  played: number;
  won: number;
  lost: number;
}

/** One player's opponents; or each rivalry once, from the side of whoever leads it. */
export function rivalries(matches: Summary[], nameOf: NameOf, player?: string): Rivalry[] {
  const found = new Map<string, Rivalry>();
  for (const { players, winners } of matches.filter(({ finished }) => finished))
    for (const [seat, opposite] of opposedSeats(players.length)) {
      const [one, other] = [players[seat], players[opposite]];
      if (player && player !== one) continue;
      const key = `${one} ${other}`;
      const rivalry = found.get(key) ?? { players: [one, other], played: 0, won: 0, lost: 0 };
      rivalry.played += 1;
      if (winners.includes(seat)) rivalry.won += 1;
      if (winners.includes(opposite)) rivalry.lost += 1;
      found.set(key, rivalry);
    }
  const firstLeads = ({ players: [one, other], won, lost }: Rivalry): boolean =>
    won === lost ? nameOf(one) < nameOf(other) : won > lost;
  const names = ({ players }: Rivalry): string => players.map((one) => nameOf(one)).join();
  return [...found.values()]
    .filter((rivalry) => player || firstLeads(rivalry))
    .sort((a, b) => b.played - a.played || names(a).localeCompare(names(b), "tr"));
}

/** Every two seats on different sides, both ways round. */
function* opposedSeats(playerCount: number): Iterable<[number, number]> {
  for (const team of teams(playerCount))
    for (const seat of team)
      for (const opposite of seatsOf(playerCount))
        if (!team.includes(opposite)) yield [seat, opposite];
}
