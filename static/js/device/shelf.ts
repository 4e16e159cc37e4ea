// One group's matches in memory, with the lists that would otherwise be sought at every draw.
import type { Copy } from "../ledger/copy";
import type { Seated } from "../ledger/group";
import { compareIds, remembering } from "../ledger/order";

export interface StoredMatch extends Seated {
  group: string;
  /** It has something that the server lacks. */
  unsent: boolean;
  /** Names the state in which the server last gave it. */
  mark?: number;
  /** Why the server would not take it. */
  refusal?: string;
  /** IndexedDB lacks it as it is here. */
  unstored?: boolean;
}

const timeOf = remembering(({ started }: Copy) => Date.parse(started));
const newestFirst = (a: Copy, b: Copy): number => timeOf(b) - timeOf(a) || compareIds(b.id, a.id);

export class Shelf extends Map<string, StoredMatch> {
  /** All that storage holds has been read. */
  loaded = false;
  /** Storage was wiped before that. */
  depleted = false;
  readonly unsent = new Map<string, StoredMatch>();
  readonly unstored = new Map<string, StoredMatch>();
  private lists: [all: Copy[], undeleted: Copy[]] | undefined;

  override set(id: string, held: StoredMatch): this {
    const [before, { copy }] = [this.get(id)?.copy, held];
    // A saved hand leaves its match where it is in the lists.
    const stays = before?.started === copy.started && before.deleted === copy.deleted;
    const replaced = (list: Copy[]): Copy[] =>
      Object.assign([...list], before && list.includes(before) && { [list.indexOf(before)]: copy });
    if (before !== copy)
      this.lists = stays ? (this.lists?.map(replaced) as Shelf["lists"]) : undefined;
    for (const flag of ["unsent", "unstored"] as const)
      if (held[flag]) this[flag].set(id, held);
      else this[flag].delete(id);
    return super.set(id, held);
  }

  override delete(id: string): boolean {
    this.lists = undefined;
    this.unsent.delete(id);
    this.unstored.delete(id);
    return super.delete(id);
  }

  /** The newest first. Each is the same array until a match changes. */
  get sorted(): [all: Copy[], undeleted: Copy[]] {
    if (!this.lists) {
      const all = Array.from(this.values(), ({ copy }) => copy).sort(newestFirst);
      this.lists = [all, all.filter(({ deleted }) => !deleted)];
    }
    return this.lists;
  }
}
