// Keeps the phone's state and its storage alike. Nothing is on screen before it is written.
import type { Copy } from "../ledger/copy";
import { NEW_GROUP, sameGroup, underCurrentNames } from "../ledger/group";
import { same } from "../ledger/order";
import { Refused } from "../rules/problems";
import { type Batch, type Changed, joinedGroup, joinedMatch, lacksIds } from "./batch";
import { type Outcome, worked, writesFor } from "./batch";
import { isUpgraded, upgrade } from "./last-release";
import type { Group, Phone, StoredMatch } from "./state";
import type { Storage } from "./storage";

const SLICE = 100;

export class Keeper {
  /** Told of each write, with whether storage took it. */
  onWrite: (uid: string, ids: string[], stored: boolean) => void = () => undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly loading = new Map<string, Promise<void>>();

  constructor(
    readonly phone: Phone,
    readonly storage: Storage,
  ) {}

  /** False when storage could not be read. `blank` is the pocket's group, which may have no record. */
  loadGroups(blank?: Group): Promise<boolean> {
    return this.inTurn(() =>
      this.catchingStorageErrors(async () => {
        const groups = await this.storage.groups();
        if (blank && !groups.length) groups.push(await upgrade(this.storage, blank));
        for (const found of groups) {
          const group = isUpgraded(found) ? found : await upgrade(this.storage, found);
          this.hold(joinedGroup(this.phone, group));
        }
      }),
    );
  }

  /** Brings stored matches into memory. False when storage could not be read. */
  async load(read: (storage: Storage) => Promise<StoredMatch[]>): Promise<boolean> {
    const nameless: StoredMatch[] = [];
    const succeeded = await this.inTurn(() =>
      this.catchingStorageErrors(async () => {
        for (const found of await read(this.storage)) {
          const group = this.phone.groups.get(found.group);
          if (!group) continue;
          const held = this.phone.shelf(group.uid).get(found.copy.id);
          this.shelve(joinedMatch(group, held, found));
          if (lacksIds(found)) nameless.push(found);
        }
      }),
    );
    // A tab of the last release wrote them.
    for (const uid of new Set(nameless.map(({ group }) => group))) {
      const ids = nameless.filter(({ group }) => group === uid).map(({ copy }) => copy.id);
      await this.write(uid, ids);
    }
    return succeeded;
  }

  /** The newest first, with a `pause` before each slice. A read that failed is tried again. */
  loadAll(uid: string, pause?: () => Promise<unknown>): Promise<void> {
    const shelf = this.phone.shelf(uid);
    // Finds out a wipe, and stores what storage would not take earlier.
    const check = async (): Promise<void> => void (await this.write(uid, []));
    const read = async (): Promise<void> => {
      let below: number | undefined = Infinity;
      while (below !== undefined) {
        await pause?.();
        const from = below;
        const succeeded = await this.load(async (storage) => {
          const { matches, next } = await storage.slice(uid, SLICE, from);
          below = next;
          return matches;
        });
        if (!succeeded) return this.phone.changed();
      }
      await check();
      shelf.loaded = true;
      this.phone.changed();
    };
    if (!shelf.loaded && !this.loading.has(uid))
      this.loading.set(
        uid,
        read().finally(() => this.loading.delete(uid)),
      );
    return this.loading.get(uid) ?? check();
  }

  /**
   * The one way to change anything. `change` is given the freshest group and those of `ids` that
   * exist, and may run twice. When storage fails, play goes on in memory, and the screens say so.
   */
  async write(uid: string, ids: string[], change?: (batch: Batch) => void): Promise<Changed[]> {
    const shelf = this.phone.shelf(uid);
    const [changed, stored] = await this.inTurn(async (): Promise<[Changed[], boolean]> => {
      // The group has been forgotten meanwhile.
      if (!this.phone.groups.has(uid)) return [[], false];
      const wanted = [...new Set([...ids, ...shelf.unstored.keys()])];
      let [outcome, touched] = [undefined as Outcome | undefined, false];
      const stored = await this.catchingStorageErrors(() =>
        this.storage.change(uid, wanted, (group, found) => {
          outcome = worked(this.phone, uid, wanted, group, found, change);
          const writes = writesFor(outcome, group, found);
          if (!group && this.isBlank(outcome.group)) delete writes.group;
          touched = Boolean(writes.group ?? writes.put.length + writes.remove.length);
          return writes;
        }),
      );
      const { group, matches, changed } =
        stored && outcome ? outcome : worked(this.phone, uid, wanted, undefined, [], change);
      for (const id of wanted) {
        const after = matches.get(id);
        if (after)
          this.shelve({
            ...after,
            unstored: !stored && (after !== shelf.get(id) || after.unstored),
          });
        else shelf.delete(id);
      }
      this.hold(group);
      if (stored && ["stalled", "blocked", "full"].includes(this.phone.trouble ?? ""))
        this.phone.trouble = null;
      if (touched || !stored) this.onWrite(uid, wanted, stored);
      return [changed, stored];
    });
    if (stored && shelf.unstored.size) await this.write(uid, []);
    this.phone.changed();
    return changed;
  }

  /** A change made on this phone. `edit` is given nothing for a match that is new here. */
  edit(
    uid: string,
    ids: string[],
    edit: (copy: Copy | undefined, id: string) => Copy | undefined,
  ): Promise<Changed[]> {
    return this.write(uid, ids, ({ matches }) => {
      for (const id of ids) {
        const held = matches.get(id);
        const copy = edit(held?.copy, id);
        if (!copy || (held && same(copy, held.copy))) continue;
        this.phone.beforeChange = held?.copy ?? null;
        const unsent = !this.phone.pocket;
        matches.set(id, { group: uid, copy, ids: held?.ids ?? {}, mark: held?.mark, unsent });
      }
    });
  }

  /** Takes into memory what an earlier page could not store. The next write stores it. */
  rescue(group: Group, matches: StoredMatch[]): void {
    const joined = joinedGroup(this.phone, group);
    this.hold(joined);
    for (const match of matches) {
      const held = this.phone.shelf(group.uid).get(match.copy.id);
      const rescued = underCurrentNames(joined, { ...match, unstored: true });
      this.shelve(held ? joinedMatch(joined, rescued, held) : rescued);
    }
  }

  /** After a wipe, stores again all that memory holds, of every group. */
  refill(): void {
    for (const group of this.phone.groups.values()) {
      if (this.isBlank(group)) continue;
      const shelf = this.phone.shelf(group.uid);
      this.phone.trouble = "wiped";
      shelf.depleted ||= !shelf.loaded;
      for (const [id, held] of shelf) shelf.set(id, { ...held, unstored: true });
      void this.write(group.uid, []);
    }
  }

  async forget(uid: string): Promise<void> {
    await this.inTurn(async () => {
      if (this.phone.group?.uid === uid) this.phone.group = null;
      for (const holder of [this.phone.groups, this.phone.shelves]) holder.delete(uid);
      await this.catchingStorageErrors(() => this.storage.removeGroup(uid));
    });
  }

  /** One at a time, so that memory changes in the order in which storage does. */
  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private async catchingStorageErrors(work: () => Promise<void>): Promise<boolean> {
    try {
      await work();
      return true;
    } catch (error) {
      if (error instanceof Refused) throw error;
      const name = error instanceof Error && error.name;
      this.phone.trouble =
        name === "QuotaExceededError" ? "full" : name === "VersionError" ? "unreadable" : "stalled";
      return false;
    }
  }

  /** A mere visit to the pocket edition stores nothing. */
  private isBlank(group: Group): boolean {
    return this.phone.pocket && sameGroup(group, NEW_GROUP);
  }

  /** An equal copy keeps its identity, by which the screens remember their figures. */
  private shelve(match: StoredMatch): void {
    const shelf = this.phone.shelf(match.group);
    const held = shelf.get(match.copy.id);
    const kept = held && same(held.copy, match.copy) && { copy: held.copy, refusal: held.refusal };
    shelf.set(match.copy.id, { ...match, refusal: undefined, ...kept });
  }

  private hold(group: Group): void {
    const { phone } = this;
    const shelf = phone.shelf(group.uid);
    const before = phone.groups.get(group.uid);
    if (before && same(before, group)) return;
    if (!same(before?.players, group.players))
      for (const [id, held] of shelf) {
        const renamed = underCurrentNames(group, held);
        if (renamed !== held) shelf.set(id, renamed);
      }
    phone.groups.set(group.uid, group);
    if (phone.group?.uid === group.uid) phone.group = group;
  }
}
