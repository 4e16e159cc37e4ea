// One group's matches in memory, with the lists that would otherwise be worked out at every draw.
import type { Copy } from "../ledger/copy";
import { memoize } from "../ledger/memoize";
import { compareIds } from "../ledger/order";

export interface StoredMatch {
  /** Its group's uid. */
  group: string;
  copy: Copy;
  /** It has something that the server lacks. */
  unsent: boolean;
  /** Names the state in which the server last gave it. */
  mark?: number;
  /** Why the server would not take it. */
  refusal?: string;
  /** IndexedDB lacks it as it is here. */
  unstored?: boolean;
}

/** The newest first. */
interface Lists {
  all: Copy[];
  undeleted: Copy[];
}

const timeOf = memoize(({ started }: Copy) => Date.parse(started));
const newestFirst = (a: Copy, b: Copy): number => timeOf(b) - timeOf(a) || compareIds(b.id, a.id);

export class MatchCache extends Map<string, StoredMatch> {
  /** All that storage holds has been read. */
  loaded = false;
  /** Storage was wiped before all of it had been read. */
  depleted = false;
  readonly unsent = new Map<string, StoredMatch>();
  readonly unstored = new Map<string, StoredMatch>();
  private sorted: Lists | undefined;

  /** Each is the same array until a match changes. */
  get lists(): Lists {
    if (!this.sorted) {
      const all = Array.from(this.values(), ({ copy }) => copy).sort(newestFirst);
      this.sorted = { all, undeleted: all.filter(({ deleted }) => !deleted) };
    }
    return this.sorted;
  }

  override set(id: string, match: StoredMatch): this {
    const before = this.get(id)?.copy;
    if (before !== match.copy) this.sorted = this.listsReplacing(before, match.copy);
    for (const flag of ["unsent", "unstored"] as const) {
      if (match[flag]) this[flag].set(id, match);
      else this[flag].delete(id);
    }
    return super.set(id, match);
  }

  override delete(id: string): boolean {
    this.sorted = undefined;
    this.unsent.delete(id);
    this.unstored.delete(id);
    return super.delete(id);
  }

  /** A saved hand leaves its match where it is, so the lists need no sorting afresh. */
  private listsReplacing(before: Copy | undefined, after: Copy): Lists | undefined {
    const stays = before?.started === after.started && before.deleted === after.deleted;
    if (!stays || !this.sorted) return undefined;
    const replaced = (list: Copy[]): Copy[] => list.map((one) => (one === before ? after : one));
    return { all: replaced(this.sorted.all), undeleted: replaced(this.sorted.undeleted) };
  }
}
