// The matches of a round, and what an evening's matches say of its tables, alike on every phone.
// An evening's company goes by present names: some of it may be no players yet, and two phones give
// one newcomer two ids.
import { findName } from "../rules/names";
import type { HouseRules } from "../rules/records";
import { roundsOf, type Tables } from "../rules/rota-history";
import { type Copy, type Unseated, peopleIn } from "./copy";
import { type Find, idForBeginning } from "./derived-ids";
import { type GroupValue, nameIn, playerId } from "./group";
import { same } from "./order";
import { isInPlay } from "./sheet";
import { later } from "./time";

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
export const TABLE_GAP = 1000;

const namesAt = (group: GroupValue, people: string[]): string[] =>
  people.map((id) => nameIn(group, id));

/** Phones that start a round at about one time get the same matches. One whose match is over is passed over. */
export function matchesOf(
  { tables, out, departed, after, rules, started }: RoundStart,
  find: Find,
): Unseated[] {
  const isOver = (copy: Copy | undefined): boolean => copy !== undefined && !isInPlay(copy);
  return tables.map((names, index) => {
    const idOf = (attempt: number): string =>
      idForBeginning([after, names, attempt], started, find);
    let attempt = 0;
    while (isOver(find(idOf(attempt)))) attempt++;
    return {
      id: idOf(attempt),
      rules,
      started: later(started, index * TABLE_GAP),
      ...(out.length > 0 && { sitting_out: out }),
      ...(departed.length > 0 && { departed }),
    };
  });
}

/** The matches that were started together. Here and below, they come oldest first. */
function batchesOf(group: GroupValue, copies: Copy[]): Copy[][] {
  const sharePlayer = (a: Copy, b: Copy): boolean =>
    a.seated.some((one) =>
      b.seated.some((other) => playerId(group, one) === playerId(group, other)),
    );
  const batches: Copy[][] = [];
  for (const [at, copy] of copies.entries()) {
    const batch = batches[batches.length - 1];
    const joins =
      at > 0 &&
      Date.parse(copy.started) - Date.parse(copies[at - 1].started) <= TABLE_GAP &&
      !batch.some((other) => sharePlayer(other, copy));
    if (joins) batch.push(copy);
    else batches.push([copy]);
  }
  return batches;
}

export const roundsIn = (group: GroupValue, copies: Copy[]): Tables[] =>
  roundsOf(
    batchesOf(group, copies).map((batch) => batch.map(({ seated }) => namesAt(group, seated))),
  );

/** By the match's id. A rematch keeps its table, and a lone table has no number. */
export function tableNumbers(group: GroupValue, copies: Copy[]): Map<string, number> {
  const numbers = new Map<string, number>();
  for (const batch of batchesOf(group, copies))
    for (const [index, { id, rematch }] of batch.entries()) {
      const number = numbers.get(id) ?? (batch.length > 1 ? index + 1 : 0);
      if (number) for (const seated of [id, rematch ?? id]) numbers.set(seated, number);
    }
  return numbers;
}

/** The present name of whoever was called so when a round began. */
function presentName({ players }: GroupValue, then: string): string {
  const bearer = players.find(({ name }) => findName(then, [name]) >= 0);
  return (bearer ?? players.find(({ former }) => findName(then, former) >= 0))?.name ?? then;
}

/** Whom the latest of the matches in play left out, unless playing now. */
export function sittingOut(group: GroupValue, going: Copy[]): string[] {
  const out = going.filter((copy) => copy.sitting_out).pop()?.sitting_out ?? [];
  const playing = going.flatMap(({ seated }) => namesAt(group, seated));
  const waiting = new Set(out.map((name) => presentName(group, name)));
  return [...waiting].filter((name) => !playing.includes(name));
}

/** Somebody's latest match, and whether they were still there at its end, if only waiting. */
export type LastSeat<Who = string> = [who: Who, match: string, stayed: boolean];

export function lastSeats(group: GroupValue, copies: Copy[]): LastSeat[] {
  const latest = new Map<string, LastSeat>();
  const note = (...seat: LastSeat): unknown => latest.set(seat[0], seat);
  for (const batch of batchesOf(group, copies)) {
    // First, since any of these may since have taken a seat at one of the round's tables.
    for (const { id, sitting_out = [], departed = [] } of batch) {
      for (const name of departed) note(presentName(group, name), id, false);
      for (const name of sitting_out) note(presentName(group, name), id, true);
    }
    for (const copy of batch) {
      const staying = stayingAfter(group, copy, copies);
      for (const name of namesAt(group, peopleIn(copy)))
        note(name, copy.id, staying.includes(name));
    }
  }
  return [...latest.values()];
}

/** When someone joins or leaves, a match is abandoned for one that seats all who stay. */
function stayingAfter(group: GroupValue, copy: Copy, copies: Copy[]): string[] {
  const names = namesAt(group, copy.seated);
  const next = copy.abandoned ? copies.find(({ id }) => id === copy.rematch) : undefined;
  return next ? names.filter((name) => namesAt(group, next.seated).includes(name)) : names;
}

export interface Ticks<Who = string> {
  here: Who[];
  /** What the matches said when `here` was ticked. */
  seen?: LastSeat<Who>[];
}

/** A tick holds until its person sits down or gets up. */
export function companyAfter(
  group: GroupValue,
  { here, seen = [] }: Ticks,
  copies: Copy[],
): string[] {
  const company = new Set(here);
  const now = lastSeats(group, copies);
  // Somebody who is gone from their match was seated in it by mistake.
  for (const [name, match] of seen)
    if (copies.some(({ id }) => id === match) && !now.some(([other]) => other === name))
      company.delete(name);
  for (const seat of now) {
    if (seen.some((known) => same(known, seat))) continue;
    const [name, , stayed] = seat;
    if (stayed) company.add(name);
    else company.delete(name);
  }
  return [...company];
}
