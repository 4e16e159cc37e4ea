// Remembers what this phone changed, so that it can tell when another phone's change has won.
import type { Copy } from "../ledger/copy";
import { NEW_GROUP } from "../ledger/group";
import { afterMerge, afterOwnEdit, type Loss, lossesAmong } from "../ledger/losses";
import { type OwnFact, type Subject, withoutLosses } from "../ledger/losses";
import { ofGroup, readLocal, writeLocal } from "./memory";
import { openGroup, phone } from "./phone";
import type { MatchUpdate } from "./repository";

interface Kept {
  details: OwnFact[];
  /** By id, the latest last. */
  matches: [string, OwnFact[]][];
}

const KEY = "own-facts";
const MATCHES_KEPT = 60;

const read = (uid?: string): Kept => readLocal(ofGroup(KEY, uid)) ?? { details: [], matches: [] };

const factsOf = ({ details, matches }: Kept, id?: string): OwnFact[] =>
  id ? (matches.find(([match]) => match === id)?.[1] ?? []) : details;

/** Those of the match `id`, or with none of the group's details. */
export function updateOwnFacts(
  uid: string | undefined,
  id: string | undefined,
  change: (own: OwnFact[]) => OwnFact[],
): void {
  const kept = read(uid);
  const before = factsOf(kept, id);
  const own = change(before);
  if (own === before) return;
  const matches = kept.matches.filter(([match]) => match !== id);
  if (id && own.length) matches.push([id, own]);
  const details = id ? kept.details : own;
  writeLocal(ofGroup(KEY, uid), { details, matches: matches.slice(-MATCHES_KEPT) });
}

export const noteOwnEdit = (uid: string, before: Subject, after: Subject): void =>
  updateOwnFacts(uid, after.copy?.id, (own) => afterOwnEdit(own, before, after));

/** After the server's copies were merged into those that were held. */
export function noteMerges(uid: string, updates: MatchUpdate[]): void {
  const group = phone.groups.get(uid) ?? NEW_GROUP;
  for (const { before, after } of updates)
    if (before?.seated.length === after.seated.length)
      updateOwnFacts(uid, after.id, (own) => afterMerge(own, group, before, after));
}

/** In a match of the open group, or with none in its details. */
export const lossesIn = (copy?: Copy, kept = read()): Loss[] =>
  lossesAmong({ group: openGroup(), copy }, factsOf(kept, copy?.id));

/** The matches in memory that this phone has facts in. */
export function ownMatches(): { copy: Copy; losses: Loss[] }[] {
  const kept = read();
  return kept.matches
    .flatMap(([id]) => phone.matches.get(id)?.copy ?? [])
    .map((copy) => ({ copy, losses: lossesIn(copy, kept) }));
}

/** What stands is then no longer this phone's to lose. */
export function acceptLosses(copy?: Copy): void {
  updateOwnFacts(undefined, copy?.id, (own) => withoutLosses({ group: openGroup(), copy }, own));
  phone.changed();
}
