// The screens' way to the phone's matches. Nothing here waits for the network.
import type { Copy } from "../ledger/copy";
import { type GroupValue, sameGroup, type Seated, valueOf } from "../ledger/group";
import { checkLimits } from "../ledger/limits";
import { reconcile } from "../ledger/merge";
import { same } from "../ledger/order";
import type { Batch } from "./batch";
import { noteChanged } from "./changes";
import { indexedStorage } from "./database";
import { giveWay } from "./idle";
import { Keeper } from "./keeper";
import { writeLocal } from "./memory";
import { noteMerges, noteOwnChange } from "./overruled";
import { acceptLostDetails, noteOwnDetails } from "./own-details";
import { page } from "./page";
import { phone } from "./phone";
import { keepSpare } from "./spare";
import type { Group } from "./state";

export { phone };
export type { Group, StoredMatch } from "./state";

/** Written after every write, which tells the browser's other tabs what to read again. */
export const PING = "changed";
const MOST_PINGED = 100;
const WIPING_TIME = 1000;

export interface Ping {
  uid?: string;
  /** Left out when they are many. */
  ids?: string[];
}

/** Set while this phone may hold something that a page from the server lacks. */
export const AHEAD = "ahead";

let made: Keeper | undefined;
let opened: Promise<unknown> | undefined;

export function keeper(): Keeper {
  if (made) return made;
  const storage = indexedStorage(`kanasta${page().root}`, {
    onUnreadable: () => (phone.trouble ??= "unreadable"),
    onWiped: () => keeper().refill(),
    onClosed: () => setTimeout(() => void keeper().write(openUid(), []), WIPING_TIME),
  });
  made = new Keeper(phone, storage);
  made.onWrite = (uid, ids, stored) => {
    keepSpare(keeper(), uid, stored);
    if (stored)
      writeLocal(PING, { uid, ...(ids.length <= MOST_PINGED && { ids }), at: Math.random() });
  };
  return made;
}

/** A screen may be drawn before storage has been read, but it changes nothing until then. */
export function changeOnlyAfter(opening: Promise<unknown>): void {
  opened = opening;
}

const openUid = (): string => phone.group?.uid ?? "";

/** Many matches in one write. `edit` is given nothing for one that is new here. */
export async function changeMatches(
  ids: string[],
  edit: (copy: Copy | undefined, id: string) => Copy | undefined,
): Promise<void> {
  await opened;
  const changed = await keeper().edit(openUid(), ids, (before, id) => {
    const after = edit(before, id);
    if (after && before) checkLimits(after, before);
    return after;
  });
  writeLocal(AHEAD, true);
  noteChanged(changed.map(([, { id }]) => id));
  for (const [before, after] of changed) noteOwnChange(openUid(), before, after);
}

export const changeMatch = (id: string, edit: (copy: Copy) => Copy): Promise<void> =>
  changeMatches([id], (copy) => copy && edit(copy));

export const addMatch = (copy: Copy): Promise<void> =>
  changeMatches([copy.id], (known) => (known ? reconcile(known, copy) : copy));

function setValue(batch: Batch, value: GroupValue): void {
  if (sameGroup(value, batch.group)) return;
  const unsent = !phone.pocket;
  batch.group = { ...batch.group, ...valueOf(value), players: value.players, unsent };
}

/** Changes the open group's name, rules or players. */
export async function editGroup(edit: (group: Group) => GroupValue): Promise<void> {
  await opened;
  let note: (() => void) | undefined;
  await keeper().write(openUid(), [], (batch) => {
    const [before, after] = [batch.group, edit(batch.group)];
    setValue(batch, after);
    note = () => noteOwnDetails(before, after);
  });
  note?.();
}

/** Stores what a file or a link brings, all or nothing. It does not count as changed here. */
export async function takeIn(
  ids: string[],
  bring: (group: Group, held: Map<string, Seated>) => { group: GroupValue; matches: Seated[] },
): Promise<void> {
  await opened;
  const uid = openUid();
  const changed = await keeper().write(uid, ids, (batch) => {
    const { group, matches } = bring(batch.group, new Map(batch.matches));
    setValue(batch, group);
    for (const { copy, ids: seated } of matches) {
      const held = batch.matches.get(copy.id);
      if (held && same(held.copy, copy)) continue;
      const [mark, unsent] = [held?.mark, !phone.pocket];
      batch.matches.set(copy.id, { group: uid, copy, ids: seated, mark, unsent });
    }
  });
  writeLocal(AHEAD, true);
  // These were listed beforehand, and taken.
  noteMerges(uid, changed, true);
  if (phone.group) acceptLostDetails(phone.group);
}

/** Reads the rest of the open group, out of the way of taps. */
export function loadRest(): Promise<void> {
  let drawn = performance.now();
  return keeper().loadAll(openUid(), () => {
    // A screen of figures works them all out again at each draw.
    if (performance.now() - drawn > 1000) {
      phone.changed();
      drawn = performance.now();
    }
    return giveWay();
  });
}

/** Waits for storage. False when memory still lacks some of the group's matches. */
export async function wholeGroup(): Promise<boolean> {
  await opened;
  await keeper().loadAll(openUid());
  return phone.complete && !(phone.pocket && phone.trouble === "unreadable");
}

export const heldMatch = (id: string): Copy | undefined => phone.matches.get(id)?.copy;

/** Every match in memory with its players' ids, in no order. */
export const heldSeated = (): Seated[] => [...phone.matches.values()];

/** Deleted matches too, the newest first. It is the same array until a match changes. */
export const storedMatches = (): Copy[] => phone.matches.sorted[0];

/** Those that are not deleted, likewise. */
export const latestMatches = (): Copy[] => phone.matches.sorted[1];

/** A change to it is waiting, and will not go in a moment. */
export const isHeldUp = (id: string): boolean => {
  const held = phone.matches.unsent.get(id);
  return Boolean(
    held && (phone.link !== "up" || held.refusal !== undefined || !phone.group?.can_write),
  );
};
