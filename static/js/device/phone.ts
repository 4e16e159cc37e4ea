// All that the phone knows, as the screens read it.
import type { Copy } from "../ledger/copy";
import { type GroupValue, NEW_GROUP } from "../ledger/group";
import { MatchCache, type StoredMatch } from "./match-cache";

/** Why the server keeps this phone out. With "no_link" the browser has lost its cookie. */
export type ShutOut = "replaced" | "deleted" | "unknown" | "no_link";

/** What the server alone decides. */
export interface GroupHead {
  id: number;
  /** Unlike `id`, never given to another group, even by a new database at the same address. */
  uid: string;
  sample: boolean;
  can_write: boolean;
}

/** The pocket edition's one group. */
export const POCKET: GroupHead = { id: 0, uid: "pocket", sample: false, can_write: true };

export interface Group extends GroupHead, GroupValue {
  /** The server's revision up to which this phone has heard the news. */
  since?: number;
  /** This phone has had every match of the server's. */
  whole?: boolean;
  /** Its name, rules or players have something that the server lacks. */
  unsent?: boolean;
  shutOut?: ShutOut | null;
}

export type Link = "up" | "down" | "locked";
/** When "stalled", changes wait in localStorage. When "blocked", that fails too. */
export type Trouble = "stalled" | "blocked" | "full" | "unreadable" | "wiped";

export class Phone {
  pocket = false;
  group: Group | null = null;
  groups = new Map<string, Group>();
  link: Link = "up";
  trouble: Trouble | null = null;
  /** The server has been asked for news at least once, whether or not it answered. */
  asked = false;
  /** The server runs another release than this page. */
  outdated = false;
  /** What the two clocks showed at the server's latest answer. */
  clocks: { phone: number; server: number } | null = null;
  /** The copy as it was before this phone's latest change to it. */
  beforeChange: Copy | null = null;
  readonly caches = new Map<string, MatchCache>();
  private readonly listeners = new Set<() => void>();

  /** The open group's matches, by id. */
  get matches(): MatchCache {
    return this.cache(this.group?.uid ?? "");
  }

  /** Every match of the open group is in memory. Until then a figure over them may lack some. */
  get complete(): boolean {
    const { group, matches, pocket } = this;
    if (!group) return true;
    return matches.loaded && (pocket ? !matches.depleted : Boolean(group.whole));
  }

  /** Of every group. */
  get unsent(): StoredMatch[] {
    return [...this.caches.values()].flatMap(({ unsent }) => [...unsent.values()]);
  }

  cache(uid: string): MatchCache {
    const cache = this.caches.get(uid) ?? new MatchCache();
    this.caches.set(uid, cache);
    return cache;
  }

  watch(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  changed(): void {
    for (const listener of this.listeners) listener();
  }
}

/** This page's one phone. */
export const phone = new Phone();

export const openGroup = (): GroupValue => phone.group ?? NEW_GROUP;
