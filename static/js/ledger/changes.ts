// What differs between two copies of a match, fact by fact.
import { type RuleValue, ruleValues } from "../rules/house";
import { type Side, teams } from "../rules/records";
import { standing } from "../rules/standings";
import type { Copy, Stint } from "./copy";
import { type GroupValue, playerId } from "./group";
import { memoize } from "./memoize";
import { firstSeating } from "./mirror";
import { playOf, same } from "./order";
import { comingPlace, dealAt, findHand, recordOf, sheetOf } from "./sheet";

/** Who holds a seat, and who played it before. */
interface SeatHistory {
  stints: Stint[];
  holder: string;
}

/** What a player can see of a match. Seats are numbered as at the first seating. */
interface Values {
  /** At a hand's id. Null while it is deleted. */
  hand: Side[] | null;
  /** These three are at a place. */
  clash: true | null;
  dealer: number | null;
  trump: string | null;
  /** These two are at a seat. A total is a past result's, or one carried over from paper. */
  seat: SeatHistory;
  total: number;
  note: string;
  started: string;
  /** At a rule's name. */
  rules: RuleValue;
  abandoned: boolean;
  deleted: boolean;
  turned: boolean;
  winner: number[];
}

export type Kind = keyof Values;
export type MatchChange = {
  [K in Kind]: { kind: K; at: string; was: Values[K]; now: Values[K] };
}[Kind];

const PLAIN = ["note", "started", "abandoned", "deleted", "turned"] as const;

/** By kind and `at`. A hand goes by the id that it has in `naming`, which may know its twin. */
function factsOf(seated: Copy, naming: Copy): Map<string, unknown> {
  const copy = firstSeating(seated);
  const { hands, clashes } = sheetOf(copy);
  const facts = new Map<string, unknown>();
  const state = (kind: Kind, at: unknown, value: unknown) =>
    facts.set(`${kind}/${String(at)}`, value);
  for (const { id, sides } of [...hands, ...clashes.flat()])
    state("hand", findHand(naming, id)?.id ?? id, sides);
  for (const [{ place }] of clashes) state("clash", place, true);
  const coming = comingPlace(copy);
  for (const { place, dealer, trump } of [...hands, { place: coming, ...dealAt(copy, coming) }]) {
    state("dealer", place, dealer);
    state("trump", place, trump);
  }
  copy.seated.forEach((holder, seat) =>
    state("seat", seat, { stints: copy.stints.filter((stint) => stint.seat === seat), holder }),
  );
  for (const [seat] of teams(copy.seated.length))
    state("total", seat, (copy.result ?? copy.start)[seat]);
  for (const [name, value] of ruleValues(copy.rules)) state("rules", name, value);
  for (const kind of PLAIN) state(kind, "", copy[kind]);
  state("winner", "", standing(recordOf(copy)).winners);
  return facts;
}

export const factsIn = memoize((copy: Copy) => factsOf(copy, copy));

/** Two phones may seat one player under two ids. */
export const byPlayers = (group: GroupValue, { stints, holder }: SeatHistory): SeatHistory => ({
  stints: stints.map((stint) => ({ ...stint, person: playerId(group, stint.person) })),
  holder: playerId(group, holder),
});

export function agree(group: GroupValue, kind: string, was: unknown, now: unknown): boolean {
  if (!was || !now) return was === now;
  if (kind === "hand") return playOf(was as Side[]) === playOf(now as Side[]);
  if (kind === "seat")
    return same(byPlayers(group, was as SeatHistory), byPlayers(group, now as SeatHistory));
  return same(was, now);
}

export function changesBetween(group: GroupValue, before: Copy, after: Copy): MatchChange[] {
  const [earlier, later] = [factsOf(before, after), factsIn(after)];
  return [...new Set([...earlier.keys(), ...later.keys()])].flatMap((key) => {
    const [kind, at] = key.split("/");
    const [was, now] = [earlier.get(key) ?? null, later.get(key) ?? null];
    // A deal that comes or goes with its hand is no change of its own.
    const withItsHand = ["dealer", "trump"].includes(kind) && earlier.has(key) !== later.has(key);
    return withItsHand || agree(group, kind, was, now)
      ? []
      : ({ kind, at, was, now } as MatchChange);
  });
}
