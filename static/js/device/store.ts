// The screens' way to the phone's matches. Nothing here waits for the network.
import type { Copy } from "../ledger/copy";
import { checkLimits } from "../ledger/limits";
import { reconcile } from "../ledger/merge";
import { compareIds } from "../ledger/order";
import { indexedStorage } from "./database";
import { Keeper, LATEST } from "./keeper";
import { writeLocal, readLocal } from "./memory";
import { page } from "./page";
import { phone } from "./phone";

export { phone };
export type { Group, StoredMatch } from "./state";

/** Written after every change made here, which wakes the browser's other tabs. */
export const PING = "changed";

/** The matches that have changed since the pocket edition last saved a copy. */
export const UNCOPIED = "uncopied";

/** Set while this phone may hold something that a page from the server lacks. */
export const AHEAD = "ahead";

let made: Keeper | undefined;
let everything: Promise<void> | undefined;

export const keeper = (): Keeper =>
  (made ??= new Keeper(
    phone,
    indexedStorage(`kanasta${page().root}`, () => (phone.trouble ??= "unreadable")),
  ));

const openUid = (): string => phone.group?.uid ?? "";

/** Many matches in one write. `edit` is given nothing for one that is new here. */
export async function changeMatches(
  ids: string[],
  edit: (copy: Copy | undefined, id: string) => Copy | undefined,
): Promise<void> {
  await keeper().edit(openUid(), ids, (before, id) => {
    const after = edit(before, id);
    if (after && before) checkLimits(after, before);
    return after;
  });
  if (phone.pocket)
    writeLocal(UNCOPIED, [...new Set([...(readLocal<string[]>(UNCOPIED) ?? []), ...ids])]);
  writeLocal(AHEAD, true);
  writeLocal(PING, Math.random());
}

export const changeMatch = (id: string, edit: (copy: Copy) => Copy): Promise<void> =>
  changeMatches([id], (copy) => copy && edit(copy));

export const addMatch = (copy: Copy): Promise<void> =>
  changeMatches([copy.id], (known) => (known ? reconcile(known, copy) : copy));

/** False when storage could not be read. */
export async function loadGroups(): Promise<boolean> {
  const stored = await keeper().catchingStorageErrors(() => keeper().storage.groups());
  for (const group of stored ?? []) {
    // Another tab may have heard more than this one has in memory.
    if (phone.pocket || !phone.groups.has(group.uid)) phone.groups.set(group.uid, group);
  }
  phone.group = phone.groups.get(openUid()) ?? phone.group;
  return Boolean(stored);
}

export const loadMatch = (id: string, group = openUid()): Promise<void> =>
  keeper().load(async (storage) => [await storage.match(group, id)]);

export function loadLatest(): Promise<void> {
  everything = undefined;
  return keeper().load(async (storage) =>
    (await Promise.all([storage.matches(openUid(), LATEST), storage.unsent()])).flat(),
  );
}

export const heldMatch = (id: string): Copy | undefined => phone.matches.get(id)?.copy;

/** Those in memory, the newest first. */
export const storedMatches = (): Copy[] =>
  [...phone.matches.values()]
    .map(({ copy }) => ({ copy, time: Date.parse(copy.started) }))
    .sort((a, b) => b.time - a.time || compareIds(b.copy.id, a.copy.id))
    .map(({ copy }) => copy);

/** Those in memory that are not deleted, the newest first. */
export const latestMatches = (): Copy[] => storedMatches().filter(({ deleted }) => !deleted);

/** Everything stored, deleted matches too, the newest first. */
export async function allMatches(): Promise<Copy[]> {
  // Once, and again after another tab's change: a share sheet opens only soon after its tap.
  await (everything ??= keeper().load((storage) => storage.matches(openUid())));
  return storedMatches();
}
