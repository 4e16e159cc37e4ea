// What IndexedDB would not take waits in localStorage, since iOS can drop the first until a reload.
import { newId } from "../ledger/copy";
import type { StoredMatch } from "./match-cache";
import { isLasting, keysInEveryGroup, ofGroup, readLocal, writeLocal } from "./memory";
import { type Group, phone } from "./phone";
import type { Repository } from "./repository";

export interface Fallback {
  group: Group;
  matches: StoredMatch[];
}

export const FALLBACKS = "fallback/";
// Each page has a key of its own, so that two tabs never overwrite each other.
const OWN = FALLBACKS + newId();

/** The keys whose content this page holds in memory, each with its group's uid. */
const inMemory = new Map<string, string>();

/** After a write that failed. What the server has is not worth the room. */
export function keepFallback(uid: string): void {
  const unstored = [...phone.cache(uid).unstored.values()];
  const matches = unstored.filter(({ unsent }) => unsent || phone.pocket);
  const key = ofGroup(OWN, uid);
  writeLocal(key, { group: phone.groups.get(uid), matches });
  inMemory.set(key, uid);
  if (isLasting(key)) dropFallbacks(uid, key);
  else if (phone.trouble === "stalled") phone.trouble = "blocked";
}

/** Once their content is safe elsewhere. */
export function dropFallbacks(uid: string, except?: string): void {
  for (const [key, owner] of inMemory) {
    if (owner !== uid || key === except) continue;
    writeLocal(key, undefined);
    inMemory.delete(key);
  }
}

/** Takes in what any page of this browser has left. */
export async function takeFallbacks(repository: Repository): Promise<void> {
  for (const key of keysInEveryGroup(FALLBACKS)) {
    const fallback = readLocal<Fallback>(key);
    if (!fallback) continue;
    await repository.rescue(fallback.group, fallback.matches);
    inMemory.set(key, fallback.group.uid);
    await repository.flush(fallback.group.uid);
  }
}
