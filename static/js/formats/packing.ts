// What goes into a link: the matches that it is for, what the sender holds, and, in the room that
// is left, whatever a friend who missed a message is likeliest to lack.
import { type Copy, editsOf } from "../ledger/copy";
import { type GroupValue, narrowed } from "../ledger/group";
import type { Replica } from "../ledger/meeting";
import { eveningOf } from "../ledger/time";
import { writeGroupFile } from "./group-file";
import { type Detail, holdingsOf } from "./holdings";
import { writeLink } from "./link";
import type { LinkNotes } from "./link-notes";

/** Some of the group's matches, newest first. Their players go with them. */
export interface Parcel {
  copies: Copy[];
  /** The ids of any other players. */
  players?: string[];
  /** The evening that it is sent for. */
  evening?: string;
}

// The fullest that fits is used.
const DETAILS: Detail[] = [
  { matches: 20, months: 6 },
  { matches: 8, months: 2 },
  { matches: 0, months: 0 },
];
// Each try packs the whole link again.
const MOST_TRIES = 40;
const MENDED_DETAILS = ["players", "start", "rules", "started", "note", "abandoned", "deleted"];

export function exportOf(group: GroupValue, { copies, players = [] }: Parcel): string {
  const matches = [...copies].reverse();
  return writeGroupFile({ group: narrowed(group, matches, players), matches });
}

export const linkOf = (group: GroupValue, parcel: Parcel, notes?: LinkNotes): string | undefined =>
  writeLink(exportOf(group, parcel), parcel.evening, notes);

/** Those who were renamed, merged or given a short name. */
export function editedPlayers({ players, people }: GroupValue): string[] {
  const edited = people.filter(({ edits }) => Object.keys(edits).length).map(({ id }) => id);
  return players.filter(({ id, ids }) => ids.length > 1 || edited.includes(id)).map(({ id }) => id);
}

/** It was typed in or corrected, and not merely played. */
const isMended = (copy: Copy): boolean =>
  copy.result !== null ||
  MENDED_DETAILS.some((detail) => editsOf(copy, detail)) ||
  copy.hands.some((hand) => editsOf(hand, "sides") || editsOf(hand, "state"));

function eveningBefore(evening: string, held: Copy[]): Copy[] {
  const earlier = held.filter((copy) => !copy.deleted && eveningOf(copy.started) < evening);
  return earlier.filter(({ started }) => eveningOf(started) === eveningOf(earlier[0].started));
}

/** What may ride along with an evening, the most wanted first. `changed` has the latest first. */
export function ridersOf({ group, matches }: Replica, evening: string, changed: Copy[]): Parcel[] {
  const copies = [...changed.filter(isMended), ...eveningBefore(evening, matches), ...changed];
  const riders = [...new Set(copies)]
    .filter((copy) => copy.deleted || eveningOf(copy.started) !== evening)
    .map((copy) => ({ copies: [copy] }));
  // No tally notices a missed name, so players come first.
  return [...editedPlayers(group).map((id) => ({ copies: [], players: [id] })), ...riders];
}

const joined = (parcel: Parcel, rider: Parcel): Parcel => ({
  ...parcel,
  copies: [...parcel.copies, ...rider.copies],
  players: [...(parcel.players ?? []), ...(rider.players ?? [])],
});

/** A payload of at most `room` characters. Undefined when the parcel alone needs more. */
export function packed(
  { group, matches }: Replica,
  parcel: Parcel,
  riders: Parcel[],
  room: number,
): string | undefined {
  function fitting(wanted: Parcel, detail: Detail): string | undefined {
    const payload = linkOf(group, wanted, { holds: holdingsOf(matches, wanted.copies, detail) });
    return payload && payload.length <= room ? payload : undefined;
  }
  const detail = DETAILS.find((one) => fitting(parcel, one));
  if (!detail) return undefined;
  let taken = parcel;
  for (const rider of riders.slice(0, MOST_TRIES))
    if (fitting(joined(taken, rider), detail)) taken = joined(taken, rider);
  return fitting(taken, detail);
}
