// What the keeper asks of a phone's storage. Tests put one that lives in memory in its place.
import type { Group, StoredMatch } from "./state";

/** Matches rank by their time. Those in play rank above this, and so above all others. */
export const IN_PLAY = 1e15;

export interface Writes {
  group?: Group;
  put: StoredMatch[];
  remove: string[];
}

export interface Storage {
  /** Those that the last release stored have no `people`. */
  groups(): Promise<Group[]>;
  removeGroup(uid: string): Promise<void>;
  /** About `most` of the highest between two ranks, and where to go on if there may be more. */
  slice(
    uid: string,
    most: number,
    below: number,
    above?: number,
  ): Promise<{ matches: StoredMatch[]; next?: number }>;
  named(uid: string, ids: string[]): Promise<StoredMatch[]>;
  /** Of every group. */
  unsent(): Promise<StoredMatch[]>;
  /**
   * Reads, changes and writes in one transaction, so that two tabs never overwrite each other.
   * Null stands for every match of the group.
   */
  change(
    uid: string,
    ids: string[] | null,
    change: (group: Group | undefined, matches: StoredMatch[]) => Writes,
  ): Promise<void>;
}
