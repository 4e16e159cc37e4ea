// A match in brief. Every figure is made of these, so each copy is scored only once.
// Here and in every figure a player is their standing id.
import { type Copy, peopleIn, relabelled } from "../ledger/copy";
import { type GroupValue, playerId } from "../ledger/group";
import { same } from "../ledger/order";
import { creditedPlayers, playersAt, recordOf, sheetOf } from "../ledger/sheet";
import { eveningOf } from "../ledger/time";
import type { MatchOutcome } from "../rules/league";
import { type Side, teams } from "../rules/records";
import { standing } from "../rules/standings";

/** `players` and `scores` are by seat. */
export interface PlayedHand {
  players: string[];
  scores: number[];
  sides: Side[];
}

/** `players` are those to whom the result belongs. */
export interface Summary extends MatchOutcome {
  copy: Copy;
  id: string;
  started: string;
  evening: string;
  /** Whoever sat in it at all, if only for a hand. */
  everyone: string[];
  totals: number[];
  finished: boolean;
  in_play: boolean;
  /** Those that count. */
  hands: PlayedHand[];
  /** The furthest that the winners were behind the leader. */
  comeback: number;
  /** A player who has two of its seats. It then counts for nobody. */
  seatedTwice?: string;
}

const summaries = new WeakMap<Copy, Summary>();

/** The same object until the copy changes, or a merge gives one of its people another player. */
export function summaryOf(group: GroupValue, copy: Copy): Summary {
  const everyone = peopleIn(copy).map((person) => playerId(group, person));
  const known = summaries.get(copy);
  if (known && same(known.everyone, everyone)) return known;
  const summary = {
    ...summarise(relabelled(copy, (person) => playerId(group, person))),
    copy,
    everyone,
  };
  summaries.set(copy, summary);
  return summary;
}

function summarise(copy: Copy): Omit<Summary, "copy" | "everyone"> {
  const { id, started, stints } = copy;
  const { totals, winners, rubik, finished, hands } = standing(recordOf(copy));
  const counted = hands.filter((hand) => hand.counted);
  const sheet = stints.length ? sheetOf(copy).hands : undefined;
  const played = counted.map(({ hand, scores }, index) => ({
    players: sheet ? playersAt(copy, sheet[index].place) : copy.seated,
    scores,
    sides: hand.sides,
  }));
  const behind = finished
    ? counted.map(({ before }) => Math.max(...before) - before[winners[0]])
    : [];
  const players = creditedPlayers(copy);
  const seatedTwice = players.find((player, seat) => players.indexOf(player) < seat);
  const outcome = {
    id,
    started,
    evening: eveningOf(started),
    players,
    totals,
    winners,
    rubik,
    finished,
    in_play: !(finished || copy.abandoned || copy.deleted),
    hands: played,
    comeback: Math.max(0, ...behind),
  };
  if (!seatedTwice) return outcome;
  return {
    ...outcome,
    seatedTwice,
    winners: [],
    rubik: [],
    finished: false,
    hands: [],
    comeback: 0,
  };
}

export const isAbandoned = ({ in_play, finished }: Summary): boolean => !in_play && !finished;

export const playersIn = (seats: number[], { players }: { players: string[] }): string[] =>
  seats.map((seat) => players[seat]);

export const hasWon = (player: string, { players, winners }: MatchOutcome): boolean =>
  winners.includes(players.indexOf(player));

export const wentRubik = (player: string, { players, rubik }: MatchOutcome): boolean =>
  rubik.includes(players.indexOf(player));

/** Each side's seats, the highest total first. */
export const sidesByTotal = ({ totals }: Summary): number[][] =>
  teams(totals.length).sort(([a], [b]) => totals[b] - totals[a]);

/** All that share the highest measure. */
export function best<T>(items: T[], measure: (item: T) => number): T[] {
  const most = items.reduce((high, item) => Math.max(high, measure(item)), -Infinity);
  return items.filter((item) => measure(item) === most);
}
