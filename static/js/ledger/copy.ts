// A whole match as a phone, the server or a file holds it, with all that merging needs.
import type { HouseRules, Side } from "../rules/records";
import type { Place } from "./places";

/** How often each detail has been edited. Zeros are left out. */
export type Edits = Record<string, number>;

/** `name` played this seat's hands before the place `until`. */
export interface Stint {
  seat: number;
  until: Place;
  name: string;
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
}

export interface Copy {
  id: string;
  players: string[];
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
  /** The ids of the hands that the deletion covers. Release 1.1 kept none, and its cover all. */
  deletion_saw?: string[];
  /** Who sits out its round, by their names when that was started. Never edited, never empty. */
  sitting_out?: string[];
  /** Who had been there that evening and was unticked for its round. Kept as `sitting_out` is. */
  departed?: string[];
  /** The seating has been reversed an odd number of times. */
  turned: boolean;
  edits: Edits;
  hands: CopyHand[];
}

export type Beginning = Pick<Copy, "players" | "rules" | "started"> & Partial<Copy>;

export const newCopy = (beginning: Beginning): Copy => ({
  id: newId(),
  stints: [],
  start: beginning.players.map(() => 0),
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

export const idsOf = ({ id, twins }: CopyHand): string[] => [id, ...twins];

/** Finds deleted hands too, and a hand by the id that a second phone gave it. */
export const findHand = (copy: Copy, id: string): CopyHand | undefined =>
  copy.hands.find((hand) => hand.id === id || hand.twins.includes(id));
