// The screens' way to the phone's matches. Nothing here waits for the network.
import type { Copy } from "../ledger/copy";
import type { GroupValue } from "../ledger/group";
import { checkLimits } from "../ledger/limits";
import { merge } from "../ledger/merge";
import { dropBookmark } from "./bookmark";
import { noteChanged } from "./changes";
import { IndexedStorage } from "./database";
import { dropFallbacks, keepFallback } from "./fallback";
import { giveWay } from "./idle";
import { acceptLosses, noteOwnEdit } from "./losses";
import { writeLocal } from "./memory";
import { page } from "./page";
import { type Group, phone } from "./phone";
import { type Edit, Repository, type WriteReport } from "./repository";

/** Written after every write, which tells the browser's other tabs what to read again. */
export const PING = "changed";
const MOST_PINGED = 100;
const WIPING_TIME = 1000;

export interface Ping {
  uid?: string;
  /** Left out when they are many. */
  ids?: string[];
}

let made: Repository | undefined;

/** This page's one repository. */
export function repository(): Repository {
  made ??= new Repository(phone, openStorage(), afterWrite);
  return made;
}

const openStorage = (): IndexedStorage =>
  new IndexedStorage(`kanasta${page().root}`, {
    onUnreadable: () => (phone.trouble ??= "unreadable"),
    onWiped: () => repository().refill(),
    onClosed: () => setTimeout(() => void repository().flush(openUid()), WIPING_TIME),
  });

function afterWrite({ uid, ids, stored, changed }: WriteReport): void {
  if (changed) dropBookmark();
  if (!stored) return keepFallback(uid);
  dropFallbacks(uid);
  if (!changed) return;
  // The browser tells other tabs only of a value that differs from the last.
  writeLocal(PING, { uid, ids: ids.length <= MOST_PINGED ? ids : undefined, at: Math.random() });
}

export const openUid = (): string => phone.group?.uid ?? "";

/** Changes the open group and the matches `ids` together, all or nothing. `edit` may run twice. */
export async function changeGroupAndMatches(ids: string[], edit: Edit): Promise<void> {
  const uid = openUid();
  let groups: { before: GroupValue; after: GroupValue } | undefined;
  const updates = await repository().edit(uid, ids, (group, held) => {
    const edited = edit(group, held);
    for (const copy of edited.matches) {
      const before = held.get(copy.id);
      if (before) checkLimits(copy, before);
    }
    groups = { before: group, after: edited.group };
    return edited;
  });
  if (!groups) return;
  if (groups.before !== groups.after)
    noteOwnEdit(uid, { group: groups.before }, { group: groups.after });
  noteChanged(updates.map(({ after }) => after.id));
  for (const { before, after } of updates) {
    phone.beforeChange = before ?? null;
    noteOwnEdit(uid, { group: groups.after, copy: before }, { group: groups.after, copy: after });
  }
}

export const changeMatch = (id: string, edit: (copy: Copy) => Copy): Promise<void> =>
  changeGroupAndMatches([id], (group, held) => {
    const copy = held.get(id);
    return { group, matches: copy ? [edit(copy)] : [] };
  });

export const addMatch = (copy: Copy): Promise<void> =>
  changeGroupAndMatches([copy.id], (group, held) => {
    const known = held.get(copy.id);
    return { group, matches: [known ? merge(known, copy) : copy] };
  });

/** Changes the open group's name, rules or players. */
export const editGroup = (edit: (group: Group) => GroupValue): Promise<void> =>
  changeGroupAndMatches([], (group) => ({ group: edit(group), matches: [] }));

/** Stores what a file or a link brings, all or nothing. It does not count as changed here. */
export async function takeIn(ids: string[], bring: Edit): Promise<void> {
  await repository().edit(openUid(), ids, bring);
  // Its changes to the group's details were listed, and approved one by one.
  acceptLosses();
}

/** Reads the rest of the open group, out of the way of taps. */
export function loadRest(): Promise<void> {
  let drawn = 0;
  return repository().loadAll(openUid(), () => {
    // Only as the matches double, since a screen of figures works them all out again at each draw.
    if (phone.matches.size >= 2 * drawn) {
      drawn = phone.matches.size;
      phone.changed();
    }
    return giveWay();
  });
}

/** Waits for storage. False when memory still lacks some of the group's matches. */
export async function wholeGroup(): Promise<boolean> {
  await repository().loadAll(openUid());
  return phone.complete && !(phone.pocket && phone.trouble === "unreadable");
}

export const heldMatch = (id: string): Copy | undefined => phone.matches.get(id)?.copy;

/** Deleted matches too, the newest first. It is the same array until a match changes. */
export const storedMatches = (): Copy[] => phone.matches.lists.all;

/** Those that are not deleted, likewise. */
export const latestMatches = (): Copy[] => phone.matches.lists.undeleted;

/** A change to it is waiting, and will not go in a moment. */
export function isHeldUp(id: string): boolean {
  const waiting = phone.matches.unsent.get(id);
  if (!waiting) return false;
  return phone.link !== "up" || waiting.refusal !== undefined || !phone.group?.can_write;
}
