// A match in brief. Every figure is made of these, so each copy is scored only once.
import type { Copy } from "../ledger/copy";
import { remembering } from "../ledger/order";
import { creditedPlayers, playersAt, recordOf, sheetOf } from "../ledger/sheet";
import { eveningOf } from "../ledger/time";
import type { Outcome } from "../rules/league";
import type { Side } from "../rules/records";
import { standing } from "../rules/standings";

/** `players` and `scores` are by seat. */
export interface PlayedHand {
  players: string[];
  scores: number[];
  sides: Side[];
}

/** `players` are those to whom the result belongs. */
export interface Summary extends Outcome {
  copy: Copy;
  id: string;
  started: string;
  evening: string;
  totals: number[];
  finished: boolean;
  in_play: boolean;
  /** Those that count. */
  hands: PlayedHand[];
  /** The furthest that the winners were behind the leader. */
  comeback: number;
}

export const summaryOf = remembering((copy: Copy): Summary => {
  const { id, started, stints } = copy;
  const { totals, winners, rubik, finished, hands } = standing(recordOf(copy));
  const counted = hands.filter((hand) => hand.counted);
  const sheet = stints.length ? sheetOf(copy).hands : undefined;
  const played = counted.map(({ hand, scores }, index) => ({
    players: sheet ? playersAt(copy, sheet[index].place) : copy.players,
    scores,
    sides: hand.sides,
  }));
  const behind = finished
    ? counted.map(({ before }) => Math.max(...before) - before[winners[0]])
    : [];
  return {
    copy,
    id,
    started,
    evening: eveningOf(started),
    players: creditedPlayers(copy),
    totals,
    winners,
    rubik,
    finished,
    in_play: !(finished || copy.abandoned || copy.deleted),
    hands: played,
    comeback: Math.max(0, ...behind),
  };
});

export const isAbandoned = ({ in_play, finished }: Summary): boolean => !in_play && !finished;

export const namesAt = (seats: number[], { players }: { players: string[] }): string[] =>
  seats.map((seat) => players[seat]);

export const hasWon = (name: string, { players, winners }: Outcome): boolean =>
  winners.includes(players.indexOf(name));

export const wentRubik = (name: string, { players, rubik }: Outcome): boolean =>
  rubik.includes(players.indexOf(name));

/** Whether they sat in it at all, if only for a hand. */
export const tookPart = (name: string, { copy }: Summary): boolean =>
  copy.players.includes(name) || copy.stints.some((stint) => stint.name === name);

export function groupBy<T>(items: T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** All that share the highest measure. */
export function best<T>(items: T[], measure: (item: T) => number): T[] {
  const most = items.reduce((high, item) => Math.max(high, measure(item)), -Infinity);
  return items.filter((item) => measure(item) === most);
}
