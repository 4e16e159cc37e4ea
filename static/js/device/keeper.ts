// Keeps the phone's state and its storage alike. Nothing is on screen before it is written.
import type { Copy } from "../ledger/copy";
import { reconcile } from "../ledger/merge";
import { same } from "../ledger/order";
import { Refused } from "../rules/problems";
import type { Change, Storage } from "./database";
import type { Group, StoredMatch, Phone } from "./state";

export const LATEST = 50;

export class Keeper {
  constructor(
    readonly phone: Phone,
    readonly storage: Storage,
  ) {}

  /** Play goes on in memory when storage fails, and the screens say so. */
  async catchingStorageErrors<T>(work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      if (error instanceof Refused) throw error;
      const name = error instanceof Error && error.name;
      this.phone.trouble =
        name === "QuotaExceededError" ? "full" : name === "VersionError" ? "unreadable" : "blocked";
      return undefined;
    }
  }

  /** Brings stored matches into memory. */
  async load(read: (storage: Storage) => Promise<(StoredMatch | undefined)[]>): Promise<void> {
    for (const stored of (await this.catchingStorageErrors(() => read(this.storage))) ?? []) {
      if (!stored) continue;
      const shelf = this.phone.shelf(stored.group);
      const held = shelf.get(stored.copy.id);
      if (!held || !(held.unstored ?? same(held.copy, stored.copy)))
        shelf.set(stored.copy.id, stored);
    }
    this.phone.changed();
  }

  async change(group: string, ids: string[], change: Change): Promise<void> {
    if (!ids.length) return;
    const shelf = this.phone.shelf(group);
    const results = new Map<string, StoredMatch | undefined>();
    const written = await this.catchingStorageErrors(async () => {
      await this.storage.change(group, ids, (stored, id) => {
        const held = shelf.get(id);
        const fresher = stored && held?.unstored ? joined(held, stored) : (stored ?? held);
        const after = change(fresher, id);
        results.set(id, after && { ...after });
        return after;
      });
      return true;
    });
    for (const id of ids) {
      const after = written ? results.get(id) : change(shelf.get(id), id);
      if (after) {
        delete after.unstored;
        shelf.set(id, written ? after : { ...after, unstored: true });
      } else shelf.delete(id);
    }
    if (written && this.phone.trouble === "full" && !this.phone.held.some((one) => one.unstored))
      this.phone.trouble = null;
    this.phone.changed();
  }

  /** A change made on this phone. `edit` is given nothing for a match that is new here. */
  edit(
    group: string,
    ids: string[],
    edit: (copy: Copy | undefined, id: string) => Copy | undefined,
  ): Promise<void> {
    return this.change(group, ids, (held, id) => {
      const copy = edit(held?.copy, id);
      if (!copy || (held && same(copy, held.copy))) return held;
      this.phone.beforeChange = held?.copy ?? null;
      return { group, copy, unsent: !this.phone.pocket };
    });
  }

  /** Copies from the server. Whatever this phone has beyond them goes back to it. */
  receive(group: Group, copies: Copy[], sent?: Copy): Promise<void> {
    const byId = new Map(copies.map((copy) => [copy.id, copy]));
    return this.change(group.uid, [...byId.keys()], (held, id) => {
      const theirs = byId.get(id);
      if (!theirs || (held && !held.unsent && same(held.copy, theirs))) return held;
      // The server has merged what was sent, and a watcher has nothing to give back.
      if (!held || same(held.copy, sent ?? null) || !(held.unsent || group.can_write))
        return { group: group.uid, copy: theirs, unsent: false };
      // Another match under the same id: the server will say so, and this one stays readable.
      if (theirs.players.length !== held.copy.players.length) return { ...held, unsent: true };
      const copy = reconcile(theirs, held.copy);
      return { group: group.uid, copy, unsent: !same(copy, theirs) };
    });
  }

  /** For what arrives in any other way than with the news. */
  async checkLater(uid: string, ids: string[]): Promise<void> {
    const group = this.phone.groups.get(uid);
    if (group) await this.keepGroup({ ...group, unchecked: [...(group.unchecked ?? []), ...ids] });
  }

  async keepGroup(group: Group): Promise<void> {
    this.phone.groups.set(group.uid, group);
    if (this.phone.group?.uid === group.uid) this.phone.group = group;
    this.phone.changed();
    // A later page would take the stored group to have heard of matches that were never stored.
    if (!this.phone.held.some(({ unstored }) => unstored))
      await this.catchingStorageErrors(() => this.storage.putGroup(group));
  }
}

const joined = (held: StoredMatch, stored: StoredMatch): StoredMatch => ({
  ...held,
  copy: reconcile(held.copy, stored.copy),
  unsent: held.unsent || stored.unsent,
});
