// Takes records into the phone's memory, without losing what only memory has.
import { sameGroup } from "../ledger/group";
import { heardGroup } from "../ledger/meeting";
import { merge } from "../ledger/merge";
import { same } from "../ledger/order";
import type { Records } from "./database";
import type { StoredMatch } from "./match-cache";
import type { Group, Phone } from "./phone";

export function holdRecords(phone: Phone, { groups, matches }: Records): void {
  for (const group of groups) holdGroup(phone, joinedGroup(phone, group));
  for (const match of matches) {
    if (!phone.groups.has(match.group)) continue;
    const held = phone.cache(match.group).get(match.copy.id);
    holdMatch(phone, joinedMatch(held, match));
  }
}

/** An equal group keeps its identity, by which the screens memoize. */
export function holdGroup(phone: Phone, group: Group): void {
  if (same(phone.groups.get(group.uid), group)) return;
  phone.groups.set(group.uid, group);
  if (phone.group?.uid === group.uid) phone.group = group;
}

/** So does an equal copy. A refusal stands until the copy changes. */
export function holdMatch(phone: Phone, match: StoredMatch): void {
  const cache = phone.cache(match.group);
  const held = cache.get(match.copy.id);
  if (held && same(held.copy, match.copy))
    cache.set(match.copy.id, { ...match, copy: held.copy, refusal: held.refusal });
  else cache.set(match.copy.id, { ...match, refusal: undefined });
}

/** Another tab may have changed what is stored, and storage may have missed a change made here. */
export function joinedGroup(phone: Phone, stored: Group): Group {
  const held = phone.groups.get(stored.uid);
  if (!held) return stored;
  const group = { ...stored, ...held, unsent: held.unsent || stored.unsent };
  if (sameGroup(stored, held)) return group;
  const matches = phone.cache(held.uid).lists.all;
  return { ...group, ...heardGroup({ group: stored, matches: [] }, { group, matches }).group };
}

/** What is stored stands, unless memory has what storage would not take. */
export function joinedMatch(held: StoredMatch | undefined, stored: StoredMatch): StoredMatch {
  if (!held?.unstored) return stored;
  if (held.copy.seated.length !== stored.copy.seated.length) return held;
  return { ...held, copy: merge(held.copy, stored.copy), unsent: held.unsent || stored.unsent };
}
