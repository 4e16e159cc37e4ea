// Remembers what this phone changed, and what merges have overruled until somebody has read it.
import { changesBetween, stillChanged } from "../ledger/changes";
import type { Copy } from "../ledger/copy";
import { keyOf, type Overruled, overruledBy } from "../ledger/overruling";
import type { Changed } from "./batch";
import { ofGroup, readLocal, writeLocal } from "./memory";

/** By match id, the latest last. */
type ByMatch<T> = [string, T[]][];

const OWN = "own-changes";
const OVERRULED = "overruled";
const MATCHES_KEPT = 60;

const all = <T>(list: string, group?: string): ByMatch<T> =>
  readLocal<ByMatch<T>>(ofGroup(list, group)) ?? [];

const ofMatch = <T>(list: string, match: string, group?: string): T[] =>
  all<T>(list, group).find(([id]) => id === match)?.[1] ?? [];

function keep(list: string, match: string, items: unknown[], group?: string): void {
  const kept = all(list, group).filter(([id]) => id !== match);
  if (items.length) kept.push([match, items]);
  writeLocal(ofGroup(list, group), kept.length ? kept.slice(-MATCHES_KEPT) : undefined);
}

/** After a change that was made on this phone. It answers whatever was said of the same fact. */
export function noteOwnChange(group: string, before: Copy | undefined, after: Copy): void {
  const keys = before ? changesBetween(before, after).map(keyOf) : ["begun"];
  if (!keys.length) return;
  keep(OWN, after.id, [...new Set([...ofMatch(OWN, after.id, group), ...keys])], group);
  const unread = overruledIn(after, group).filter((change) => !keys.includes(keyOf(change)));
  keep(OVERRULED, after.id, unread, group);
}

/**
 * After copies from a server, a file or a link were merged into those that were held. Where the
 * changes were `listed` beforehand, only this phone's losses are left to tell.
 */
export function noteMerges(group: string, changed: Changed[], listed = false): void {
  for (const [held, merged] of changed) {
    if (held?.players.length !== merged.players.length) continue;
    const unread = overruledIn(merged, group);
    const news = overruledBy(held, merged, ofMatch(OWN, held.id, group)).filter(
      (change) =>
        (change.own || !listed) && !unread.some((earlier) => keyOf(earlier) === keyOf(change)),
    );
    keep(OVERRULED, held.id, [...unread, ...news], group);
  }
}

/** This phone's own changes that would go if `merged` were taken. */
export const wouldLose = (group: string, held: Copy, merged: Copy): Overruled[] =>
  overruledBy(held, merged, ofMatch(OWN, held.id, group)).filter(({ own }) => own);

export function overruledIn(copy: Copy, group?: string): Overruled[] {
  const unread = ofMatch<Overruled>(OVERRULED, copy.id, group);
  return unread.length ? stillChanged(copy, unread) : unread;
}

export const overruledMatches = (): string[] => all(OVERRULED).map(([id]) => id);

/** The other phone's changes stand, so they are no longer this phone's to lose. */
export function acceptOverruling(copy: Copy): void {
  const lost = overruledIn(copy).map(keyOf);
  const own = ofMatch<string>(OWN, copy.id).filter((key) => !lost.includes(key));
  keep(OWN, copy.id, own);
  keep(OVERRULED, copy.id, []);
}
