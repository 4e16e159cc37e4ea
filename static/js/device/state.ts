// All that the phone knows, as the screens read it.
import type { Copy } from "../ledger/copy";
import type { Player } from "../ledger/roster";
import type { HouseRules } from "../rules/records";

export interface Group {
  id: number;
  /** Unlike `id`, never given to another group, even by a new database at the same address. */
  uid: string;
  name: string;
  named: boolean;
  sample: boolean;
  can_write: boolean;
  rules: HouseRules;
  players: Player[];
  /** The server's revision up to which this phone has heard everything. */
  since?: number;
  /** Matches that came from the server after that. A restored backup could lack them unnoticed. */
  unchecked?: string[];
}

export interface StoredMatch {
  group: string;
  copy: Copy;
  /** It has something that the server lacks. */
  unsent: boolean;
  /** Why the server would not take it. */
  refusal?: string;
  /** Storage would not take it, so it lasts only as long as the page. */
  unstored?: boolean;
}

export type Link = "up" | "down" | "locked";
export type Trouble = "blocked" | "full" | "unreadable";

export class Phone {
  pocket = false;
  group: Group | null = null;
  groups = new Map<string, Group>();
  link: Link = "up";
  trouble: Trouble | null = null;
  /** The server has been asked for news at least once, whether or not it answered. */
  asked = false;
  /** Every match of the open group is in memory. Until then a figure over them may lack some. */
  complete = true;
  /** The server runs another release than this page. */
  outdated = false;
  /** The copy as it was before this phone's latest change to it. */
  beforeChange: Copy | null = null;
  private readonly shelves = new Map<string, Map<string, StoredMatch>>();
  private readonly listeners = new Set<() => void>();

  /** The open group's matches, by id. */
  get matches(): Map<string, StoredMatch> {
    return this.shelf(this.group?.uid ?? "");
  }

  /** Of every group. */
  get held(): StoredMatch[] {
    return [...this.shelves.values()].flatMap((shelf) => [...shelf.values()]);
  }

  shelf(group: string): Map<string, StoredMatch> {
    const shelf = this.shelves.get(group) ?? new Map<string, StoredMatch>();
    this.shelves.set(group, shelf);
    return shelf;
  }

  watch(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  changed(): void {
    for (const listener of this.listeners) listener();
  }
}
