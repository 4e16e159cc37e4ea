// Remembers what this phone changed, and what merges have overruled until somebody has read it.
import { changesBetween, stillChanged } from "../ledger/changes";
import type { Copy } from "../ledger/copy";
import { type GroupValue, NEW_GROUP } from "../ledger/group";
import { keyOf, type Overruled, overruledBy } from "../ledger/overruling";
import { ofGroup, readLocal, writeLocal } from "./memory";
import { phone } from "./phone";
import type { MatchUpdate } from "./repository";

/** By match id, the latest last. */
type ByMatch<T> = [string, T[]][];

const OWN = "own-changes";
export const OVERRULED = "overruled";
const MATCHES_KEPT = 60;

/** The open group's, unless a uid is given. */
const groupWith = (uid?: string): GroupValue =>
  (uid ? phone.groups.get(uid) : phone.group) ?? NEW_GROUP;

const all = <T>(list: string, uid?: string): ByMatch<T> =>
  readLocal<ByMatch<T>>(ofGroup(list, uid)) ?? [];

const ofMatch = <T>(list: string, match: string, uid?: string): T[] =>
  all<T>(list, uid).find(([id]) => id === match)?.[1] ?? [];

function keep(list: string, match: string, items: unknown[], uid?: string): void {
  const kept = all(list, uid).filter(([id]) => id !== match);
  if (items.length) kept.push([match, items]);
  writeLocal(ofGroup(list, uid), kept.length ? kept.slice(-MATCHES_KEPT) : undefined);
}

/** After a change that was made on this phone. It answers whatever was said of the same fact. */
export function noteOwnChange(uid: string, { before, after }: MatchUpdate): void {
  const keys = before ? changesBetween(groupWith(uid), before, after).map(keyOf) : ["begun"];
  if (!keys.length) return;
  keep(OWN, after.id, [...new Set([...ofMatch(OWN, after.id, uid), ...keys])], uid);
  const unread = overruledIn(after, uid).filter((change) => !keys.includes(keyOf(change)));
  keep(OVERRULED, after.id, unread, uid);
}

/**
 * After copies from a server, a file or a link were merged into those that were held. Where the
 * changes were `reviewed` beforehand, only this phone's losses are left to tell.
 */
export function noteMerges(uid: string, updates: MatchUpdate[], { reviewed = false } = {}): void {
  for (const { before: held, after: merged } of updates) {
    if (held?.seated.length !== merged.seated.length) continue;
    const unread = overruledIn(merged, uid);
    const news = overruledBy(groupWith(uid), held, merged, ofMatch(OWN, held.id, uid)).filter(
      (change) =>
        (change.own || !reviewed) && !unread.some((earlier) => keyOf(earlier) === keyOf(change)),
    );
    keep(OVERRULED, held.id, [...unread, ...news], uid);
  }
}

/** This phone's own changes that would go if `merged` were taken. */
export const wouldLose = (uid: string, held: Copy, merged: Copy): Overruled[] =>
  overruledBy(groupWith(uid), held, merged, ofMatch(OWN, held.id, uid)).filter(({ own }) => own);

export function overruledIn(copy: Copy, uid?: string): Overruled[] {
  const unread = ofMatch<Overruled>(OVERRULED, copy.id, uid);
  return unread.length ? stillChanged(groupWith(uid), copy, unread) : unread;
}

export const overruledMatches = (): string[] => all(OVERRULED).map(([id]) => id);

/** The other phone's changes stand, so they are no longer this phone's to lose. */
export function acceptOverruling(copy: Copy): void {
  const lost = overruledIn(copy).map(keyOf);
  const own = ofMatch<string>(OWN, copy.id).filter((key) => !lost.includes(key));
  keep(OWN, copy.id, own);
  keep(OVERRULED, copy.id, []);
}
