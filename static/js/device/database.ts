// IndexedDB: a record for each group and for each match. A later release must still read them.
// It uses no wrapper library, since the entry screen has no bytes to spare for one.
import type { Copy } from "../ledger/copy";
import { recordOf } from "../ledger/sheet";
import { standing } from "../rules/standings";
import { attempt } from "./memory";
import type { Group, StoredMatch } from "./state";

interface Stored {
  group: string;
  id: string;
  time: number;
  copy: Copy;
  /** An index cannot hold `true`. */
  unsent?: 1;
}

export type Change = (held: StoredMatch | undefined, id: string) => StoredMatch | undefined;

/** What a phone stores. Tests put one that lives in memory in its place. */
export interface Storage {
  groups(): Promise<Group[]>;
  putGroup(group: Group): Promise<void>;
  removeGroup(uid: string): Promise<void>;
  /** With `most`, only that many of the newest. */
  matches(group: string, most?: number): Promise<StoredMatch[]>;
  match(group: string, id: string): Promise<StoredMatch | undefined>;
  unsent(): Promise<StoredMatch[]>;
  /** Reads, changes and writes in one transaction, so that two tabs never overwrite each other. */
  change(group: string, ids: string[], change: Change): Promise<void>;
}

const STORES = ["groups", "matches", "unreadable"] as const;
type Stores = Record<(typeof STORES)[number], IDBObjectStore>;

const done = <T>(request: IDBRequest): Promise<T> =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result as T);
    request.onerror = () => reject(request.error as DOMException);
  });

export function indexedStorage(name: string, onUnreadable: () => void): Storage {
  let opening: Promise<IDBDatabase> | undefined;

  /** One transaction. What it writes is on the disk before this resolves. */
  async function using<T>(
    work: (stores: Stores) => Promise<T>,
    writes = false,
    again = true,
  ): Promise<T> {
    let transaction: IDBTransaction | undefined;
    try {
      const database = await (opening ??= open(name));
      const mode = writes ? "readwrite" : "readonly";
      const begun = (transaction = database.transaction([...STORES], mode, {
        durability: "strict",
      }));
      const committed = new Promise((resolve, reject) => {
        begun.oncomplete = resolve;
        begun.onabort = () => reject(begun.error as DOMException);
      });
      const [groups, matches, unreadable] = STORES.map((store) => begun.objectStore(store));
      const working = work({ groups, matches, unreadable });
      return (await Promise.all([working, writes && committed]))[0];
    } catch (error) {
      attempt(() => transaction?.abort());
      if (!(again && error instanceof DOMException)) throw error;
      // iOS cuts the connection of a page that has been in the background.
      opening = undefined;
      return using(work, writes, false);
    }
  }

  function readable(stored: Stored | undefined): StoredMatch | undefined {
    if (!stored) return undefined;
    try {
      standing(recordOf(stored.copy));
      if (Date.parse(stored.copy.started))
        return { group: stored.group, copy: stored.copy, unsent: Boolean(stored.unsent) };
    } catch {
      // Reported below.
    }
    onUnreadable();
    return undefined;
  }

  const allReadable = (stored: Stored[]): StoredMatch[] =>
    stored.flatMap((one) => readable(one) ?? []);

  return {
    groups: () =>
      using(async ({ groups }) => {
        const stored = await done<Group[]>(groups.getAll());
        if (!stored.every(isGroup)) onUnreadable();
        return stored.filter(isGroup);
      }),
    putGroup: (group) =>
      using(async ({ groups, unreadable }) => {
        const stored = await done<Group | undefined>(groups.get(group.uid));
        if (stored && !isGroup(stored)) unreadable.add(stored);
        groups.put(group);
      }, true),
    removeGroup: (uid) =>
      using(async ({ groups, matches }) => {
        matches.delete(within(uid));
        await done(groups.delete(uid));
      }, true),
    matches: (group, most) =>
      using(async ({ matches }) => {
        const byTime = matches.index("time");
        let from: IDBValidKey = [group];
        if (most) {
          const request = byTime.openKeyCursor(within(group), "prev");
          const newest = await done<IDBCursor | null>(request);
          newest?.advance(most - 1);
          from = (newest && (await done<IDBCursor | null>(request)))?.key ?? from;
        }
        return allReadable(await done(byTime.getAll(IDBKeyRange.bound(from, [group, []]))));
      }),
    match: (group, id) =>
      using(async ({ matches }) => readable(await done(matches.get([group, id])))),
    unsent: () =>
      using(async ({ matches }) => allReadable(await done(matches.index("unsent").getAll()))),
    change: (group, ids, change) =>
      using(async ({ matches, unreadable }) => {
        const found = await Promise.all(
          ids.map((id) => done<Stored | undefined>(matches.get([group, id]))),
        );
        ids.forEach((id, index) => {
          const before = readable(found[index]);
          const after = change(before, id);
          if (after === before) return;
          if (found[index] && !before) unreadable.add(found[index]);
          if (after) matches.put(toStored(after));
          else matches.delete([group, id]);
        });
      }, true),
  };
}

const isGroup = (stored: Partial<Group>): boolean =>
  Boolean(stored.rules?.target) && Array.isArray(stored.players);

const within = (group: string): IDBKeyRange => IDBKeyRange.bound([group], [group, []]);

const toStored = ({ group, copy, unsent }: StoredMatch): Stored => ({
  group,
  id: copy.id,
  time: Date.parse(copy.started),
  copy,
  ...(unsent && { unsent: 1 }),
});

async function open(name: string): Promise<IDBDatabase> {
  const request = indexedDB.open(name, 1);
  request.onupgradeneeded = () => {
    const database = request.result;
    database.createObjectStore("groups", { keyPath: "uid" });
    database.createObjectStore("unreadable", { autoIncrement: true });
    const matches = database.createObjectStore("matches", { keyPath: ["group", "id"] });
    matches.createIndex("time", ["group", "time"]);
    matches.createIndex("unsent", "unsent");
  };
  const database = await done<IDBDatabase>(request);
  // A newer release in another tab is waiting to upgrade it.
  database.onversionchange = () => database.close();
  return database;
}
