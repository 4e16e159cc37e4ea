// Keeps the phone's memory and its storage alike. Nothing is on screen before it is written.
import type { Copy } from "../ledger/copy";
import { type GroupValue, NEW_GROUP, sameGroup, valueOf } from "../ledger/group";
import { same } from "../ledger/order";
import { Refused } from "../rules/problems";
import type { Records, Storage, Writes } from "./database";
import { holdGroup, holdMatch, holdRecords, joinedGroup, joinedMatch } from "./holding";
import type { StoredMatch } from "./match-cache";
import type { Group, Phone, Trouble } from "./phone";

/** A group and some of its matches inside one write. A match that is taken out is removed. */
export interface Batch {
  group: Group;
  matches: Map<string, StoredMatch>;
}

/** What a write did to one match. */
export interface MatchUpdate {
  before: Copy | undefined;
  after: Copy;
}

export interface WriteReport {
  uid: string;
  ids: string[];
  /** Storage took it. */
  stored: boolean;
  /** It differed from what was stored. */
  changed: boolean;
}

/** A pure change. `held` has those of the wanted matches that exist. */
export type Edit = (
  group: Group,
  held: Map<string, Copy>,
) => { group: GroupValue; matches: Copy[] };

const PAGE_SIZE = 50;
const ENDED_BY_A_WRITE: (Trouble | null)[] = ["stalled", "blocked", "full"];

export class Repository {
  private queue: Promise<unknown> = Promise.resolve();
  private readonly loading = new Map<string, Promise<void>>();

  constructor(
    readonly phone: Phone,
    private readonly storage: Storage,
    private readonly onWrite: (report: WriteReport) => void = () => {},
  ) {}

  /** Brings every group into memory, and the matches with these ids. */
  async load(ids: string[] = []): Promise<void> {
    await this.read(() => this.storage.withIds(ids));
  }

  /**
   * Lends memory a copy of some records, and leaves storage alone until the function that it gives
   * is called. What storage has then replaces them, before any other read or write.
   */
  preview(records: Records): () => void {
    holdRecords(this.phone, records);
    let end = (): void => {};
    const ended = new Promise<void>((resolve) => (end = resolve));
    void this.inTurn(async () => {
      await ended;
      const ids = records.matches.map(({ copy }) => copy.id);
      const stored = await this.unlessStorageFails(() => this.storage.withIds(ids));
      if (!stored) return;
      this.phone.groups.clear();
      this.phone.caches.clear();
      holdRecords(this.phone, stored);
    });
    return end;
  }

  /** False when storage could not be read. */
  async loadUnsent(): Promise<boolean> {
    return Boolean(await this.read(() => this.storage.unsent()));
  }

  /** A group's newest matches before a time. Undefined when storage could not be read. */
  loadPage(uid: string, before = Infinity): Promise<{ next?: number } | undefined> {
    return this.read(() => this.storage.page(uid, PAGE_SIZE, before));
  }

  /** The newest first, with a `pause` between pages. After a failure, the next call starts anew. */
  loadAll(uid: string, pause?: () => Promise<void>): Promise<void> {
    if (!this.phone.cache(uid).loaded && !this.loading.has(uid)) {
      const pages = this.loadPages(uid, pause).finally(() => this.loading.delete(uid));
      this.loading.set(uid, pages);
    }
    return this.loading.get(uid) ?? this.flush(uid);
  }

  /** Stores what storage would not take earlier. It also finds out a wipe. */
  async flush(uid: string): Promise<void> {
    await this.write(uid, [], () => {});
  }

  /**
   * The one way to change anything. `change` is given the freshest group and those of `ids` that
   * exist, and may run twice. When storage fails, play goes on in memory, and the screens say so.
   */
  async write(uid: string, ids: string[], change: (batch: Batch) => void): Promise<MatchUpdate[]> {
    const updates = await this.inTurn(() => this.writeNow(uid, ids, change));
    this.phone.changed();
    return updates;
  }

  /** A write whose changes are this phone's own, and so are marked to be sent. */
  edit(uid: string, ids: string[], edit: Edit): Promise<MatchUpdate[]> {
    const unsent = !this.phone.pocket;
    return this.write(uid, ids, (batch) => {
      const copies = new Map([...batch.matches].map(([id, { copy }]) => [id, copy]));
      const { group, matches } = edit(batch.group, copies);
      if (!sameGroup(group, batch.group))
        batch.group = { ...batch.group, ...valueOf(group), players: group.players, unsent };
      for (const copy of matches) {
        const held = batch.matches.get(copy.id);
        if (!same(copy, held?.copy))
          batch.matches.set(copy.id, { group: uid, copy, mark: held?.mark, unsent });
      }
    });
  }

  /** Takes into memory what another page could not store. The next write stores it. */
  rescue(group: Group, matches: StoredMatch[]): Promise<void> {
    return this.inTurn(() => {
      holdGroup(this.phone, joinedGroup(this.phone, group));
      for (const match of matches) {
        const rescued = { ...match, unstored: true };
        const held = this.phone.cache(group.uid).get(match.copy.id);
        holdMatch(this.phone, held ? joinedMatch(rescued, held) : rescued);
      }
    });
  }

  /** After a wipe, stores again all that memory holds, of every group. */
  refill(): void {
    for (const group of this.phone.groups.values()) {
      if (this.isBlank(group)) continue;
      const cache = this.phone.cache(group.uid);
      this.phone.trouble = "wiped";
      cache.depleted ||= !cache.loaded;
      for (const [id, held] of cache) cache.set(id, { ...held, unstored: true });
      void this.flush(group.uid);
    }
  }

  async forget(uid: string): Promise<void> {
    await this.inTurn(async () => {
      if (this.phone.group?.uid === uid) this.phone.group = null;
      this.phone.groups.delete(uid);
      this.phone.caches.delete(uid);
      await this.unlessStorageFails(() => this.storage.removeGroup(uid));
    });
  }

  private read<R extends Records>(query: () => Promise<R>): Promise<R | undefined> {
    return this.inTurn(async () => {
      const records = await this.unlessStorageFails(query);
      if (records) holdRecords(this.phone, records);
      return records;
    });
  }

  private async loadPages(uid: string, pause?: () => Promise<void>): Promise<void> {
    let page = await this.loadPage(uid);
    while (page?.next !== undefined) {
      await pause?.();
      page = await this.loadPage(uid, page.next);
    }
    if (page) {
      await this.flush(uid);
      this.phone.cache(uid).loaded = true;
    }
    this.phone.changed();
  }

  private async writeNow(
    uid: string,
    wanted: string[],
    change: (batch: Batch) => void,
  ): Promise<MatchUpdate[]> {
    const heldGroup = this.phone.groups.get(uid);
    // The group has been forgotten meanwhile.
    if (!heldGroup) return [];
    const cache = this.phone.cache(uid);
    const ids = [...new Set([...wanted, ...cache.unstored.keys()])];

    const workOut = (storedGroup?: Group, storedMatches: StoredMatch[] = []): Attempt => {
      const group = storedGroup ? joinedGroup(this.phone, storedGroup) : heldGroup;
      const before = byId(ids.flatMap((id) => cache.get(id) ?? []));
      for (const match of storedMatches)
        before.set(match.copy.id, joinedMatch(cache.get(match.copy.id), match));
      const batch = { group, matches: new Map(before) };
      change(batch);
      return { before, batch, writes: this.writesFor(batch, storedGroup, storedMatches) };
    };

    const committed = await this.unlessStorageFails(async () => {
      let attempt: Attempt | undefined;
      await this.storage.change(uid, ids, (group, matches) => {
        attempt = workOut(group, matches);
        return attempt.writes;
      });
      return attempt;
    });
    const stored = Boolean(committed);
    const { before, batch, writes } = committed ?? workOut();

    holdGroup(this.phone, batch.group);
    for (const id of ids) {
      const match = batch.matches.get(id);
      if (!match) cache.delete(id);
      else if (stored) holdMatch(this.phone, { ...match, unstored: false });
      else if (match !== cache.get(id)) holdMatch(this.phone, { ...match, unstored: true });
    }
    if (stored && ENDED_BY_A_WRITE.includes(this.phone.trouble)) this.phone.trouble = null;
    this.onWrite({ uid, ids, stored, changed: !isEmpty(writes) });
    return updatesBetween(before, batch.matches);
  }

  /** Only what differs from what is stored. */
  private writesFor(batch: Batch, storedGroup: Group | undefined, found: StoredMatch[]): Writes {
    const { group, matches } = batch;
    const stored = byId(found);
    const groupDiffers = storedGroup ? !same(group, storedGroup) : !this.isBlank(group);
    return {
      group: groupDiffers ? group : undefined,
      put: [...matches.values()].filter((match) => !sameRow(match, stored.get(match.copy.id))),
      remove: [...stored.keys()].filter((id) => !matches.has(id)),
    };
  }

  /** A mere visit to the pocket edition stores nothing. */
  private isBlank(group: Group): boolean {
    return this.phone.pocket && sameGroup(group, NEW_GROUP);
  }

  /** One at a time, so that memory changes in the order in which storage does. */
  private inTurn<T>(work: () => T | Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }

  /** A failure is noted as the phone's trouble, and gives undefined. */
  private async unlessStorageFails<T>(work: () => Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      if (error instanceof Refused) throw error;
      this.phone.trouble = troubleFrom(error);
      return undefined;
    }
  }
}

/** A change worked out, and not yet stored. */
interface Attempt {
  before: Map<string, StoredMatch>;
  batch: Batch;
  writes: Writes;
}

function updatesBetween(earlier: Batch["matches"], later: Batch["matches"]): MatchUpdate[] {
  return [...later]
    .map(([id, { copy }]) => ({ before: earlier.get(id)?.copy, after: copy }))
    .filter(({ before, after }) => !same(before, after));
}

function troubleFrom(error: unknown): Trouble {
  const name = error instanceof Error ? error.name : "";
  if (name === "QuotaExceededError") return "full";
  // A later release has upgraded the database.
  if (name === "VersionError") return "unreadable";
  return "stalled";
}

const byId = (matches: StoredMatch[]): Map<string, StoredMatch> =>
  new Map(matches.map((match) => [match.copy.id, match]));

const sameRow = (a: StoredMatch, b: StoredMatch | undefined): boolean =>
  a.mark === b?.mark && a.unsent === b?.unsent && same(a.copy, b.copy);

const isEmpty = ({ group, put, remove }: Writes): boolean =>
  !group && !put.length && !remove.length;
