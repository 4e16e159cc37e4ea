// A whole match as a phone, the server or a file holds it, with all that merging needs.
import type { HouseRules, Side } from "../rules/records";
import { same } from "./order";
import type { Place } from "./places";

/** How often each detail has been edited. Zeros are left out. */
export type Edits = Record<string, number>;

/** `person` played this seat's hands before the place `until`. */
export interface Stint {
  seat: number;
  until: Place;
  person: string;
}

/** What a hand said after `edits` corrections. `at` is when it was replaced; null if it lost a tie. */
export interface Version {
  edits: number;
  at: string | null;
  sides: Side[];
  dealer: number | null;
  trump: string | null;
}

export interface CopyHand {
  id: string;
  twins: string[];
  place: Place;
  /** A displaced hand was not chosen in a clash. It counts again if the chosen one is taken back. */
  state: "live" | "displaced" | "deleted";
  sides: Side[];
  dealer: number | null;
  trump: string | null;
  corrections: Version[];
  edits: Edits;
  /** How many hands up to this one its phone knew to be saved in place of a deleted one. Never 0. */
  replacements?: number;
}

export interface Copy {
  id: string;
  /** By seat, the id of whoever holds it. Any of a player's ids may stand here. */
  seated: string[];
  stints: Stint[];
  start: number[];
  result: number[] | null;
  rules: HouseRules;
  first_dealer: number;
  started: string;
  note: string;
  next_dealer: number | null;
  next_trump: string | null;
  rematch: string | null;
  abandoned: boolean;
  deleted: boolean;
  /**
   * The ids of the hands that the deletion covers. Release 1.1 kept none, and its cover all. A match
   * that has these and is not `deleted` was played on elsewhere.
   */
  deletion_saw?: string[];
  /** Who sits out its round, by their names when that was started. Never edited, never empty. */
  sitting_out?: string[];
  /** Who had been there that evening and was unticked for its round. Kept as `sitting_out` is. */
  departed?: string[];
  /** The seating has been reversed an odd number of times. */
  turned: boolean;
  /** `seated` and `stints` are one detail, which is counted as `players`. */
  edits: Edits;
  hands: CopyHand[];
}

export type Beginning = Pick<Copy, "seated" | "rules" | "started"> & Partial<Copy>;

/** A match to begin, but for its people, who may have no ids yet. */
export type Unseated = Pick<Copy, "id" | "rules" | "started"> & Partial<Omit<Copy, "seated">>;

export const newCopy = (beginning: Beginning): Copy => ({
  id: newId(),
  stints: [],
  start: beginning.seated.map(() => 0),
  result: null,
  first_dealer: 0,
  note: "",
  next_dealer: null,
  next_trump: null,
  rematch: null,
  abandoned: false,
  deleted: false,
  turned: false,
  edits: {},
  hands: [],
  ...beginning,
});

/** Longer than the server's ids and led by the time, so that the earlier of two clashing hands counts. */
export function newId(): string {
  const random = crypto.getRandomValues(new Uint8Array(6));
  const parts = [...random].map((byte) => byte.toString(16).padStart(2, "0"));
  return Date.now().toString(36).padStart(9, "0") + parts.join("");
}

export const editsOf = ({ edits }: { edits: Edits }, detail: string): number => edits[detail] ?? 0;

export function withCount(edits: Edits, detail: string, count: number): Edits {
  const { [detail]: _replaced, ...others } = edits;
  return count ? { ...others, [detail]: count } : others;
}

/** Sets details of a match or a hand, and counts an edit of each that changes. */
export function edited<T extends { edits: Edits }>(before: T, changes: Partial<T>): T {
  const edits = { ...before.edits };
  for (const [detail, value] of Object.entries(changes))
    if (!same(value, before[detail as keyof T])) edits[detail] = editsOf(before, detail) + 1;
  return { ...before, ...changes, edits };
}

/** Whoever holds a seat, and whoever has left one. */
export const peopleIn = ({ seated, stints }: Copy): string[] => [
  ...new Set([...seated, ...stints.map(({ person }) => person)]),
];

/** The same match with its people under other ids, or under their names. It is no edit. */
export const relabelled = <C extends Copy>(copy: C, label: (person: string) => string): C => ({
  ...copy,
  seated: copy.seated.map((person) => label(person)),
  stints: copy.stints.map((stint) => ({ ...stint, person: label(stint.person) })),
});

export const idsOf = ({ id, twins }: CopyHand): string[] => [id, ...twins];

export const replacementsOf = ({ replacements = 0 }: CopyHand): number => replacements;

/** Raises the count, and never lowers it. */
export const withReplacements = (hand: CopyHand, replacements: number): CopyHand =>
  replacements > replacementsOf(hand) ? { ...hand, replacements } : hand;
