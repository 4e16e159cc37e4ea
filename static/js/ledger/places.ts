// Where a hand stands. Places compare like words in a dictionary, so there is always one between two.

export type Place = number[];

export function comparePlaces(a: Place, b: Place): number {
  const at = a.findIndex((number, index) => number !== b[index]);
  const [ours, theirs] = [a[at], b[at]];
  return ours === undefined || theirs === undefined ? a.length - b.length : ours - theirs;
}

/** Two phones that see the same neighbours choose the same place. */
export function placeBetween(before: Place | undefined, after: Place | undefined): Place {
  if (!before) return [(after?.[0] ?? 1) - 1];
  for (const [depth, number] of before.entries()) {
    const next = [...before.slice(0, depth), number + 1];
    if (!after || comparePlaces(next, after) < 0) return next;
  }
  const inside = after && !comparePlaces(before, after.slice(0, before.length));
  return [...before, inside ? (after[before.length] ?? 1) - 1 : 0];
}
