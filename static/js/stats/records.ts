// Feats, each with the match that it happened in. Matches are given oldest first.
import { best, playersIn, type Summary } from "./summary";

export interface Feat {
  players: string[];
  value: number;
  match: Summary;
  hand?: number;
}

/** By what was written on the sheet, so a pair among three counts its half. */
export function biggestHands(matches: Summary[], player?: string): Feat[] {
  let found: Feat[] = [];
  for (const match of matches)
    match.hands.forEach(({ players, scores }, index) => {
      const value = player ? scores[players.indexOf(player)] : Math.max(...scores);
      const most = found[0]?.value ?? 0;
      if (!(value > 0 && value >= most)) return;
      if (value > most) found = [];
      const holders = player ? [player] : players.filter((_name, seat) => scores[seat] === value);
      found.push({ players: holders, value, match, hand: index + 1 });
    });
  return found;
}

const comebacks = (matches: Summary[]): Feat[] =>
  best(matches, ({ comeback }) => comeback)
    .filter(({ comeback }) => comeback > 0)
    .map((match) => ({ players: playersIn(match.winners, match), value: match.comeback, match }));

/** Each player's run of wins, or of losses, as it stood after each of their finished matches. */
export function runs(matches: Summary[], ofWins: boolean): Feat[] {
  const lengths = new Map<string, number>();
  return matches.flatMap((match) =>
    (match.finished ? match.players : []).map((player, seat) => {
      const value = match.winners.includes(seat) === ofWins ? (lengths.get(player) ?? 0) + 1 : 0;
      lengths.set(player, value);
      return { players: [player], value, match };
    }),
  );
}

/** Those whose runs reached the record together hold it together. */
function longestRun(matches: Summary[], ofWins: boolean): Feat | undefined {
  const longest = best(runs(matches, ofWins), ({ value }) => value);
  const holders = longest.filter(({ match, value }) => match === longest[0].match && value > 1);
  return holders[0] && { ...holders[0], players: holders.flatMap(({ players }) => players) };
}

export type RecordName = "biggest_hand" | "comeback" | "winning_streak" | "losing_streak";

/** The earliest of equals holds a record. */
export const recordsOf = (matches: Summary[]): Record<RecordName, Feat | undefined> => ({
  biggest_hand: biggestHands(matches)[0],
  comeback: comebacks(matches)[0],
  winning_streak: longestRun(matches, true),
  losing_streak: longestRun(matches, false),
});

/** Newest first. The value is 1 for a clean one and 0 for a dirty one. */
export function twosCanastas(matches: Summary[]): Feat[] {
  const found: Feat[] = [];
  for (const match of matches)
    match.hands.forEach((hand, index) => {
      for (const side of hand.sides)
        if (side.clean_twos || side.dirty_twos)
          found.push({
            players: playersIn(side.seats, hand),
            value: side.clean_twos ? 1 : 0,
            match,
            hand: index + 1,
          });
    });
  return found.reverse();
}
