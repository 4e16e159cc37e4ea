// What IndexedDB would not take waits in localStorage: iOS can drop the first until a reload.
import { newId } from "../ledger/copy";
import type { Keeper } from "./keeper";
import { isLasting, ofGroup, prefixed, readLocal, storedKeys, writeLocal } from "./memory";
import type { Group, StoredMatch } from "./state";

interface Spare {
  group: Group;
  matches: StoredMatch[];
}

// Each page has a key of its own, so that two tabs never overwrite each other.
const OWN = `spare/${newId()}`;
/** The keys whose content this page holds in memory. */
const taken = new Set<string>();

/** After each write. What the server has is not worth the room. */
export function keepSpare({ phone }: Keeper, uid: string, stored: boolean): void {
  const [group, key] = [phone.groups.get(uid), ofGroup(OWN, uid)];
  if (!stored) {
    const matches = [...phone.shelf(uid).unstored.values()].filter(
      ({ unsent }) => unsent || phone.pocket,
    );
    taken.add(key);
    writeLocal(key, { group, matches });
    if (!isLasting(key)) {
      if (phone.trouble === "stalled") phone.trouble = "blocked";
      return;
    }
  }
  for (const old of taken)
    if (old.startsWith(ofGroup("", uid)) && (stored || old !== key)) {
      writeLocal(old, undefined);
      taken.delete(old);
    }
}

const spareKeys = (): string[] =>
  storedKeys(prefixed("in/"))
    .map((key) => key.slice(prefixed("").length))
    .filter((key) => key.split("/")[2] === "spare");

export async function takeSpares(keeper: Keeper): Promise<void> {
  for (const key of spareKeys()) {
    const spare = readLocal<Spare>(key);
    if (!spare) continue;
    keeper.rescue(spare.group, spare.matches);
    taken.add(key);
    await keeper.write(spare.group.uid, []);
  }
}
