// IndexedDB: a record for each group and for each match.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, unwrap } from "idb";
import { type Copy, newId } from "../ledger/copy";
import { recordOf } from "../ledger/sheet";
import { standing } from "../rules/standings";
import type { StoredMatch } from "./match-cache";
import { attempt } from "./memory";
import type { Group } from "./phone";
import { upgradeDatabase } from "./upgrades/database";

/** Matches are read together with the groups, so that the people whom they seat are known. */
export interface Records {
  groups: Group[];
  matches: StoredMatch[];
}

export interface Writes {
  group?: Group;
  put: StoredMatch[];
  remove: string[];
}

/** Tests put one that lives in memory in IndexedDB's place. */
export interface Storage {
  /** The matches with these ids, in whichever group. */
  withIds(ids: string[]): Promise<Records>;
  /** About `size` of the newest that began before a time. `next` is set if there may be more. */
  page(uid: string, size: number, before: number): Promise<Records & { next?: number }>;
  /** Of every group. */
  unsent(): Promise<Records>;
  /** Reads, changes and writes in one transaction, so that two tabs never overwrite each other. */
  change(
    uid: string,
    ids: string[],
    change: (group: Group | undefined, matches: StoredMatch[]) => Writes,
  ): Promise<void>;
  removeGroup(uid: string): Promise<void>;
}

export interface Alarms {
  onUnreadable: () => void;
  /** The database is not the one that this page had open before. */
  onWiped: () => void;
  /** The browser has cut the connection, as it does before a wipe. */
  onClosed: () => void;
}

export interface Row {
  group: string;
  id: string;
  /** When the match began. */
  time: number;
  copy: Copy;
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

const VERSION = 2;
const STORES = ["groups", "matches", "unreadable"] as const;
const OPENING_PATIENCE = 5000;

type Connection = IDBPDatabase<Schema>;
type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, typeof STORES, Mode>;

export class IndexedStorage implements Storage {
  private opening: { connection: Promise<Connection>; timeout: Promise<never> } | undefined;
  private knownStores: string | undefined;

  constructor(
    private readonly name: string,
    private readonly alarms: Alarms,
  ) {}

  withIds(ids: string[]): Promise<Records> {
    return this.transact("readonly", async (transaction) => {
      const groups = await this.groupsIn(transaction);
      const matches = transaction.objectStore("matches");
      const rows = groups.flatMap(({ uid }) => ids.map((id) => matches.get([uid, id])));
      return { groups, matches: this.readable(await Promise.all(rows)) };
    });
  }

  page(uid: string, size: number, before: number): Promise<Records & { next?: number }> {
    const since = (time: number): IDBKeyRange =>
      IDBKeyRange.bound([uid, time], [uid, before], false, true);
    return this.transact("readonly", async (transaction) => {
      // `getAll` only reads forwards, so a cursor first finds where the page starts.
      const byTime = transaction.objectStore("matches").index("time");
      const newest = await byTime.openKeyCursor(since(-Infinity), "prev");
      const oldest = await newest?.advance(size - 1);
      const next = oldest?.key[1];
      const rows = await byTime.getAll(since(next ?? -Infinity));
      return { groups: await this.groupsIn(transaction), matches: this.readable(rows), next };
    });
  }

  unsent(): Promise<Records> {
    return this.transact("readonly", async (transaction) => {
      const rows = await transaction.objectStore("matches").index("unsent").getAll();
      return { groups: await this.groupsIn(transaction), matches: this.readable(rows) };
    });
  }

  change(uid: string, ids: string[], change: Parameters<Storage["change"]>[2]): Promise<void> {
    return this.transact("readwrite", async (transaction) => {
      const groups = transaction.objectStore("groups");
      const matches = transaction.objectStore("matches");
      const [record, rows] = await Promise.all([
        groups.get(uid),
        Promise.all(ids.map((id) => matches.get([uid, id]))),
      ]);
      const stored = record && isGroup(record) ? record : undefined;
      const found = this.readable(rows);
      const { group, put, remove } = change(stored, found);

      const [read, written] = [idsOf(found), idsOf(put)];
      const spoilt: unknown[] = rows.filter(
        (row) => row && !read.has(row.id) && written.has(row.id),
      );
      if (group && record && !stored) spoilt.push(record);
      await Promise.all([
        ...spoilt.map((value) => transaction.objectStore("unreadable").add(value)),
        group && groups.put(group),
        ...put.map((match) => matches.put(rowOf(match))),
        ...remove.map((id) => matches.delete([uid, id])),
      ]);
    });
  }

  removeGroup(uid: string): Promise<void> {
    return this.transact("readwrite", async (transaction) => {
      await transaction.objectStore("matches").delete(IDBKeyRange.bound([uid], [uid, []]));
      await transaction.objectStore("groups").delete(uid);
    });
  }

  private async groupsIn(transaction: Transaction<"readonly">): Promise<Group[]> {
    const records = await transaction.objectStore("groups").getAll();
    if (!records.every(isGroup)) this.alarms.onUnreadable();
    return records.filter(isGroup);
  }

  private readable(rows: (Row | undefined)[]): StoredMatch[] {
    const matches: StoredMatch[] = [];
    for (const row of rows) {
      if (!row) continue;
      const { group, copy, mark, unsent } = row;
      if (isReadable(copy)) matches.push({ group, copy, mark, unsent: Boolean(unsent) });
      else this.alarms.onUnreadable();
    }
    return matches;
  }

  /** What the transaction writes is on the disk before this resolves. */
  private async transact<T, Mode extends IDBTransactionMode>(
    mode: Mode,
    work: (transaction: Transaction<Mode>) => Promise<T>,
    mayRetry = true,
  ): Promise<T> {
    let transaction: Transaction<Mode> | undefined;
    try {
      const connection = await this.connect();
      transaction = connection.transaction(STORES, mode, { durability: "strict" });
      const [result] = await Promise.all([work(transaction), transaction.done]);
      return result;
    } catch (error) {
      attempt(() => transaction?.abort());
      if (!(error instanceof DOMException)) throw error;
      // iOS cuts the connection of a page that has been in the background.
      this.opening = undefined;
      if (!mayRetry) throw error;
      return this.transact(mode, work, false);
    }
  }

  /** A sleeping tab can block an upgrade for good. The request stands, and serves once it is let in. */
  private connect(): Promise<Connection> {
    if (!this.opening) {
      let timer: ReturnType<typeof setTimeout>;
      const timeout = new Promise<never>((_, reject) => {
        timer = setTimeout(reject, OPENING_PATIENCE, new Error("The database does not open"));
      });
      const stopTimer = (): void => clearTimeout(timer);
      this.opening = { connection: this.open(stopTimer).finally(stopTimer), timeout };
    }
    return Promise.race([this.opening.connection, this.opening.timeout]);
  }

  private async open(onUpgrading: () => void): Promise<Connection> {
    const connection = await openDB<Schema>(this.name, VERSION, {
      upgrade(database, oldVersion, _version, transaction) {
        onUpgrading();
        // Stays empty. Its name tells this database from one that any tab makes after a wipe.
        unwrap(database).createObjectStore(newId());
        if (oldVersion === 0) createStores(database);
        else void upgradeDatabase(unwrap(transaction));
        // An upgrade that fails also fails the opening, which reports it.
        transaction.done.catch(() => undefined);
      },
      terminated: this.alarms.onClosed,
      // Another tab is waiting to upgrade or delete it.
      blocking: (_ours, _theirs, { target }) => (target as IDBDatabase).close(),
    });
    const stores = String([...connection.objectStoreNames]);
    if (this.knownStores && this.knownStores !== stores) this.alarms.onWiped();
    this.knownStores = stores;
    return connection;
  }
}

function createStores(database: Connection): void {
  database.createObjectStore("groups", { keyPath: "uid" });
  database.createObjectStore("unreadable", { autoIncrement: true });
  const matches = database.createObjectStore("matches", { keyPath: ["group", "id"] });
  matches.createIndex("time", ["group", "time"]);
  matches.createIndex("unsent", "unsent");
}

const isGroup = ({ rules, people, players }: Partial<Group>): boolean =>
  Boolean(rules?.target) && Array.isArray(people) && Array.isArray(players);

const isReadable = (copy: Copy): boolean =>
  Boolean(attempt(() => standing(recordOf(copy)) && Date.parse(copy.started)));

const idsOf = (matches: StoredMatch[]): Set<string> => new Set(matches.map(({ copy }) => copy.id));

const rowOf = ({ group, copy, mark, unsent }: StoredMatch): Row => ({
  group,
  id: copy.id,
  time: Date.parse(copy.started),
  copy,
  mark,
  ...(unsent && { unsent: 1 }),
});
