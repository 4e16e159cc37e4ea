// IndexedDB: a record for each group and for each match. A later release must still read them.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Copy } from "../match/copy";
import { recordOf } from "../match/sheet";
import { standing } from "../rules/standings";
import type { Group, Held } from "./state";

interface Stored {
  group: string;
  id: string;
  time: number;
  copy: Copy;
  /** An index cannot hold `true`. */
  unsent?: 1;
}

interface Schema extends DBSchema {
  groups: { key: string; value: Group };
  matches: { key: string[]; value: Stored; indexes: { time: [string, number]; unsent: 1 } };
  unreadable: { key: number; value: unknown };
}

type Database = IDBPDatabase<Schema>;
export type Change = (held: Held | undefined, id: string) => Held | undefined;

/** What a phone stores. Tests put one that lives in memory in its place. */
export interface Storage {
  groups(): Promise<Group[]>;
  putGroup(group: Group): Promise<void>;
  removeGroup(uid: string): Promise<void>;
  /** The newest first. */
  matches(group: string, most?: number): Promise<Held[]>;
  match(group: string, id: string): Promise<Held | undefined>;
  unsent(): Promise<Held[]>;
  /** Reads, changes and writes in one transaction, so that two tabs never overwrite each other. */
  change(group: string, ids: string[], change: Change): Promise<void>;
}

export function indexedStorage(name: string, onUnreadable: () => void): Storage {
  let opening: Promise<Database> | undefined;

  async function using<T>(work: (database: Database) => Promise<T>, again = true): Promise<T> {
    try {
      return await work(await (opening ??= open(name)));
    } catch (error) {
      // iOS cuts the connection of a page that has been in the background.
      opening = undefined;
      if (again && error instanceof DOMException) return using(work, false);
      throw error;
    }
  }

  function readable(stored: Stored | undefined): Held | undefined {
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

  const allReadable = (stored: Stored[]): Held[] => stored.flatMap((one) => readable(one) ?? []);

  return {
    groups: () =>
      using(async (database) => {
        const groups = await database.getAll("groups");
        if (!groups.every(isGroup)) onUnreadable();
        return groups.filter(isGroup);
      }),
    putGroup: (group) =>
      using(async (database) => {
        const stored = await database.get("groups", group.uid);
        if (stored && !isGroup(stored)) await database.add("unreadable", stored);
        await database.put("groups", group);
      }),
    removeGroup: (uid) =>
      using(async (database) => {
        await database.delete("matches", within(uid));
        await database.delete("groups", uid);
      }),
    matches: (group, most) =>
      using(async (database) => {
        const { store } = database.transaction("matches");
        let from = [group] as (string | number)[];
        if (most) {
          const newest = await store.index("time").openKeyCursor(within(group), "prev");
          from = (await newest?.advance(most - 1))?.key ?? from;
        }
        const range = IDBKeyRange.bound(from, [group, []]);
        return allReadable(await store.index("time").getAll(range)).reverse();
      }),
    match: (group, id) =>
      using(async (database) => readable(await database.get("matches", [group, id]))),
    unsent: () =>
      using(async (database) => allReadable(await database.getAllFromIndex("matches", "unsent"))),
    change: (group, ids, change) =>
      using(async (database) => {
        const stores = ["matches", "unreadable"] as const;
        const writing = database.transaction(stores, "readwrite", { durability: "strict" });
        const matches = writing.objectStore("matches");
        const write = async (id: string): Promise<unknown> => {
          const stored = await matches.get([group, id]);
          const before = readable(stored);
          const after = change(before, id);
          if (after === before) return null;
          if (stored && !before) await writing.objectStore("unreadable").add(stored);
          return after ? matches.put(toStored(after)) : matches.delete([group, id]);
        };
        await Promise.all([...ids.map(write), writing.done]);
      }),
  };
}

const isGroup = (stored: Partial<Group>): boolean =>
  Boolean(stored.rules?.target) && Array.isArray(stored.players);

const within = (group: string): IDBKeyRange => IDBKeyRange.bound([group], [group, []]);

const toStored = ({ group, copy, unsent }: Held): Stored => ({
  group,
  id: copy.id,
  time: Date.parse(copy.started),
  copy,
  ...(unsent && { unsent: 1 }),
});

const open = (name: string): Promise<Database> =>
  openDB<Schema>(name, 1, {
    upgrade(database) {
      database.createObjectStore("groups", { keyPath: "uid" });
      database.createObjectStore("unreadable", { autoIncrement: true });
      const matches = database.createObjectStore("matches", { keyPath: ["group", "id"] });
      matches.createIndex("time", ["group", "time"]);
      matches.createIndex("unsent", "unsent");
    },
    // A newer release in another tab is waiting to upgrade it.
    blocking: (_from, _to, { target }) => {
      (target as IDBDatabase).close();
    },
  });
