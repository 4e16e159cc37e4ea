// The matches of a round, and what an evening's matches say of its tables, alike on every phone.
import type { HouseRules } from "../rules/records";
import { type Played, roundsOf, type Tables } from "../rules/rota-history";
import { type Copy, newCopy } from "./copy";
import { derivedId } from "./rematch";
import { isInPlay } from "./sheet";
import { eveningOf, wallClock } from "./time";

export interface RoundStart {
  tables: Tables;
  out: string[];
  departed: string[];
  /** How many rounds the evening has had. */
  after: number;
  rules: HouseRules;
  started: string;
}

// A match does not store its table's number. Each table begins this long after the one before.
const TABLE_GAP = 1000;

const startOfTable = (started: string, index: number): string =>
  new Date(wallClock(started) + index * TABLE_GAP).toISOString().slice(0, 19) + started.slice(19);

/** Phones that start a round apart get the same ids. One whose match is over is passed over. */
export const matchesOf = (
  { tables, out, departed, after, rules, started }: RoundStart,
  find: (id: string) => Copy | undefined,
): Copy[] =>
  tables.map((players, index) => {
    for (let attempt = 0; ; attempt++) {
      const id = derivedId([eveningOf(started), after, players, attempt]);
      const known = find(id);
      if (!known || isInPlay(known))
        return (
          known ??
          newCopy({
            id,
            players,
            rules,
            started: startOfTable(started, index),
            ...(out.length > 0 && { sitting_out: out }),
            ...(departed.length > 0 && { departed }),
          })
        );
    }
  });

/** The matches that were started together. Here and below, they come oldest first. */
function batchesOf<T extends Played>(matches: T[]): T[][] {
  const batches: T[][] = [];
  for (const [at, match] of matches.entries()) {
    const batch = batches[batches.length - 1];
    const joins =
      at > 0 &&
      Date.parse(match.started) - Date.parse(matches[at - 1].started) <= TABLE_GAP &&
      !batch.some(({ players }) => players.some((name) => match.players.includes(name)));
    if (joins) batch.push(match);
    else batches.push([match]);
  }
  return batches;
}

export const roundsIn = (matches: Played[]): Tables[] =>
  roundsOf(
    batchesOf(matches).flatMap((batch, at) =>
      batch.map(({ players }) => ({ players, started: String(at) })),
    ),
  );

/** By the match's id. A rematch keeps its table, and a lone table has no number. */
export function tableNumbers(copies: Copy[]): Map<string, number> {
  const numbers = new Map<string, number>();
  for (const batch of batchesOf(copies))
    for (const [index, { id, rematch }] of batch.entries()) {
      const number = numbers.get(id) ?? (batch.length > 1 ? index + 1 : 0);
      if (number) for (const seated of [id, rematch ?? id]) numbers.set(seated, number);
    }
  return numbers;
}

/** Whom the latest of the matches in play left out, unless playing now. `current` follows a rename. */
export function sittingOut(going: Copy[], current: (name: string) => string): string[] {
  const out = going.filter((copy) => copy.sitting_out).pop()?.sitting_out ?? [];
  return [...new Set(out.map(current))].filter(
    (name) => !going.some(({ players }) => players.includes(name)),
  );
}

/** Each person's latest match, and whether they were still there at its end, if only waiting. */
type LastSeats = [name: string, match: string, seated: boolean][];

export function lastSeats(copies: Copy[], current: (name: string) => string): LastSeats {
  const latest = new Map<string, LastSeats[number]>();
  for (const batch of batchesOf(copies)) {
    // First, since any of these may since have taken a seat at one of the round's tables.
    for (const { id, sitting_out = [], departed = [] } of batch) {
      for (const name of departed.map(current)) latest.set(name, [name, id, false]);
      for (const name of sitting_out.map(current)) latest.set(name, [name, id, true]);
    }
    for (const copy of batch) {
      const staying = stayingAfter(copy, copies);
      for (const name of [...copy.stints.map((stint) => stint.name), ...copy.players])
        latest.set(name, [name, copy.id, staying.includes(name)]);
    }
  }
  return [...latest.values()];
}

/** When someone joins or leaves, a match is abandoned for one that seats all who stay. */
function stayingAfter({ players, abandoned, rematch }: Copy, copies: Copy[]): string[] {
  const next = abandoned ? copies.find(({ id }) => id === rematch) : undefined;
  return next ? players.filter((name) => next.players.includes(name)) : players;
}

export interface Company {
  here: string[];
  /** What the matches said when `here` was ticked. */
  seen?: LastSeats;
}

/** A tick holds until its person sits down or gets up. `current` follows a rename. */
export function companyAfter(
  { here, seen = [] }: Company,
  copies: Copy[],
  current: (name: string) => string,
): string[] {
  const company = new Set(here.map(current));
  const now = lastSeats(copies, current);
  const known = seen.map(([name, ...seat]) => [current(name), ...seat].join());
  // A name that is gone from its match was a wrong one.
  for (const [name, match] of seen)
    if (copies.some(({ id }) => id === match) && !now.some(([other]) => other === current(name)))
      company.delete(current(name));
  for (const seat of now)
    if (!known.includes(seat.join())) company[seat[2] ? "add" : "delete"](seat[0]);
  return [...company];
}
