// IndexedDB: a record for each group and for each match. A later release must still read them,
// and a tab of the last release may be writing to them, so the schema stays at its first version.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, unwrap } from "idb";
import { type Copy, newId } from "../ledger/copy";
import type { Ids } from "../ledger/group";
import { isInPlay, recordOf } from "../ledger/sheet";
import { standing } from "../rules/standings";
import { attempt } from "./memory";
import type { Group, StoredMatch } from "./state";
import { IN_PLAY, type Storage } from "./storage";

interface Row {
  group: string;
  id: string;
  /** Its rank. */
  time: number;
  copy: Copy;
  ids?: Ids;
  mark?: number;
  /** An index cannot hold `true`. */
  unsent?: 1;
}

interface Schema extends DBSchema {
  groups: { key: string; value: Group };
  matches: { key: [string, string]; value: Row; indexes: { time: [string, number]; unsent: 1 } };
  /** What could not be read is moved here rather than written over. */
  unreadable: { key: number; value: unknown };
}

const STORES = ["groups", "matches", "unreadable"] as const;
type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, typeof STORES, Mode>;

export interface Alarms {
  onUnreadable: () => void;
  /** The database is not the one that this page had open before. */
  onWiped: () => void;
  /** The browser has cut the connection, as it does before a wipe. */
  onClosed: () => void;
}

export function indexedStorage(name: string, { onUnreadable, onWiped, onClosed }: Alarms): Storage {
  let opening: Promise<IDBPDatabase<Schema>> | undefined;
  let lastStores: string | undefined;

  async function connect(): Promise<IDBPDatabase<Schema>> {
    const database = await open(name, onClosed);
    const stores = String([...database.objectStoreNames]);
    if (stores !== (lastStores ?? stores)) onWiped();
    lastStores = stores;
    return database;
  }

  /** One transaction. What it writes is on the disk before this resolves. */
  async function using<T, Mode extends IDBTransactionMode>(
    mode: Mode,
    work: (transaction: Transaction<Mode>) => Promise<T>,
    again = true,
  ): Promise<T> {
    let transaction: Transaction<Mode> | undefined;
    try {
      const database = await (opening ??= connect());
      transaction = database.transaction(STORES, mode, { durability: "strict" });
      const done = transaction.done.catch((error: unknown) => {
        if (mode === "readwrite") throw error;
      });
      return (await Promise.all([work(transaction), mode === "readwrite" && done]))[0];
    } catch (error) {
      attempt(() => transaction?.abort());
      if (!(error instanceof DOMException)) throw error;
      // iOS cuts the connection of a page that has been in the background.
      opening = undefined;
      if (again) return using(mode, work, false);
      throw error;
    }
  }

  const readable = (rows: (Row | undefined)[]): StoredMatch[] =>
    rows.flatMap((row) => {
      if (!row) return [];
      const { group, copy, ids = {}, mark, unsent } = row;
      if (isMatch(row)) return { group, copy, ids, mark, unsent: Boolean(unsent) };
      onUnreadable();
      return [];
    });

  const rowsOf = (
    transaction: Transaction<IDBTransactionMode>,
    uid: string,
    ids: string[] | null,
  ): Promise<(Row | undefined)[]> => {
    const matches = transaction.objectStore("matches");
    return ids ? Promise.all(ids.map((id) => matches.get([uid, id]))) : matches.getAll(within(uid));
  };

  return {
    groups: () =>
      using("readonly", async (transaction) => {
        const stored = await transaction.objectStore("groups").getAll();
        if (!stored.every(isGroup)) onUnreadable();
        return stored.filter(isGroup);
      }),
    removeGroup: (uid) =>
      using("readwrite", async (transaction) => {
        await transaction.objectStore("matches").delete(within(uid));
        await transaction.objectStore("groups").delete(uid);
      }),
    slice: (uid, most, below, above = -Infinity) =>
      using("readonly", async (transaction) => {
        const byRank = transaction.objectStore("matches").index("time");
        const from = (rank: number): IDBKeyRange =>
          IDBKeyRange.bound([uid, rank], [uid, below], false, true);
        const first = await byRank.openKeyCursor(from(above), "prev");
        const next = (await first?.advance(most - 1))?.key[1];
        return { matches: readable(first ? await byRank.getAll(from(next ?? above)) : []), next };
      }),
    named: (uid, ids) =>
      using("readonly", async (transaction) => readable(await rowsOf(transaction, uid, ids))),
    unsent: () =>
      using("readonly", async (transaction) =>
        readable(await transaction.objectStore("matches").index("unsent").getAll()),
      ),
    change: (uid, ids, change) =>
      using("readwrite", async (transaction) => {
        const groups = transaction.objectStore("groups");
        const matches = transaction.objectStore("matches");
        const [stored, rows] = await Promise.all([groups.get(uid), rowsOf(transaction, uid, ids)]);
        const [known, found] = [stored && isGroup(stored) ? stored : undefined, readable(rows)];
        const { group, put, remove } = change(known, found);
        const read = new Set(found.map(({ copy }) => copy.id));
        const spoilt = rows.filter(
          (row) => row && !read.has(row.id) && put.some(({ copy }) => copy.id === row.id),
        );
        await Promise.all([
          ...[...spoilt, ...(group && stored && !known ? [stored] : [])].map((one) =>
            transaction.objectStore("unreadable").add(one),
          ),
          group && groups.put(group),
          ...put.map((match) => matches.put(toRow(match))),
          ...remove.map((id) => matches.delete([uid, id])),
        ]);
      }),
  };
}

const isGroup = (stored: Partial<Group>): boolean =>
  Boolean(stored.rules?.target) && Array.isArray(stored.players);

const isMatch = ({ copy }: Row): unknown =>
  attempt(() => standing(recordOf(copy)) && Date.parse(copy.started));

const within = (group: string): IDBKeyRange => IDBKeyRange.bound([group], [group, []]);

const toRow = ({ group, copy, ids, mark, unsent }: StoredMatch): Row => ({
  group,
  id: copy.id,
  time: Date.parse(copy.started) + (isInPlay(copy) ? 2 * IN_PLAY : 0),
  copy,
  ids,
  mark,
  ...(unsent && { unsent: 1 }),
});

const open = (name: string, terminated: () => void): Promise<IDBPDatabase<Schema>> =>
  openDB<Schema>(name, 1, {
    upgrade(database) {
      database.createObjectStore("groups", { keyPath: "uid" });
      database.createObjectStore("unreadable", { autoIncrement: true });
      const matches = database.createObjectStore("matches", { keyPath: ["group", "id"] });
      matches.createIndex("time", ["group", "time"]);
      matches.createIndex("unsent", "unsent");
      // Stays empty. Its name tells this database from one that any tab makes after a wipe.
      unwrap(database).createObjectStore(newId());
    },
    terminated,
    // Another tab is waiting to upgrade or delete it.
    blocking: (_ours, _theirs, { target }) => (target as IDBDatabase).close(),
  });
