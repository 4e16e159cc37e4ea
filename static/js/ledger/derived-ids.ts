// Ids that phones arrive at apart, so that a match which both begin is one match.
// Such an id is a stem, from what was begun, and the time slot in which it was begun. So a match
// that is begun much later has another id. Two taps may fall on either side of a slot's end, and
// `withRetakesJoined` mends that once a phone holds both.
import { type Copy, edited, withCount } from "./copy";
import { setDeleted } from "./edits";
import { merge } from "./merge";
import { canonical, same } from "./order";
import { asShown } from "./twins";

/** Starts that are closer than this are of one match. It is also the length of a slot. */
const SAME_START = 45 * 60_000;
const SLOTTED = /^([0-9a-f]{16})-(\d+)$/;

export type Find = (id: string) => Copy | undefined;

/** The 64-bit FNV-1a hash of the value's canonical text. Plain HTTP has no `crypto.subtle`. */
export function derivedId(value: unknown): string {
  let hash = 0xcbf29ce484222325n;
  for (const letter of canonical(value))
    hash = BigInt.asUintN(64, (hash ^ BigInt(letter.charCodeAt(0))) * 0x100000001b3n);
  return hash.toString(16).padStart(16, "0");
}

/** Any other kind of id is its own stem. */
export const stemOf = (id: string): string => SLOTTED.exec(id)?.[1] ?? id;

const isBegunAround = (copy: Copy, started: string): boolean =>
  Math.abs(Date.parse(copy.started) - Date.parse(started)) < SAME_START;

/** The id for beginning `what` now, which is a held match's if that began it at about this time. */
export function idForBeginning(what: unknown, started: string, find: Find): string {
  const stem = derivedId(what);
  const slot = Math.floor(Date.parse(started) / SAME_START);
  const [before, now, after] = [slot - 1, slot, slot + 1].map((one) => `${stem}-${one}`);
  const begun = [before, now, after].map(find).find((copy) => copy && isBegunAround(copy, started));
  return begun?.id ?? now;
}

/** For a retake, which is a match begun again just after its slot ended: the one that goes on. */
export function originalOf(copy: Copy, find: Find): Copy | undefined {
  const parts = SLOTTED.exec(copy.id);
  const earlier = parts ? find(`${parts[1]}-${Number(parts[2]) - 1}`) : undefined;
  const fits = earlier?.seated.length === copy.seated.length && !earlier.result === !copy.result;
  return fits && isBegunAround(earlier, copy.started) ? earlier : undefined;
}

/**
 * Merges each retake into its original, and deletes it. Gives the matches that change. A phone that
 * has yet to hear may go on editing the retake, so a deleted one is merged too.
 */
export function withRetakesJoined(copies: Copy[]): Copy[] {
  const held = new Map(copies.map((copy) => [copy.id, copy]));
  const changed = new Map<string, Copy>();
  const find: Find = (id) => changed.get(id) ?? held.get(id);
  for (const { id } of copies) {
    const retake = find(id);
    const original = retake && originalOf(retake, find);
    if (!original || (original.deleted && retake.deleted)) continue;
    changed.set(original.id, merge(original, asCopyOf(original, retake)));
    changed.set(id, setDeleted(retake, true));
    for (const previous of copies.filter(({ rematch }) => rematch === id))
      changed.set(previous.id, edited(find(previous.id) ?? previous, { rematch: original.id }));
  }
  return [...changed.values()].filter((copy) => !same(copy, held.get(copy.id)));
}

function asCopyOf({ id }: Copy, retake: Copy): Copy {
  const { edits, ...rest } = asShown(setDeleted(retake, false));
  return { ...rest, id, edits: withCount(edits, "deleted", 0) };
}
