// Joining what two phones know of one detail, or of one hand. Each detail is a last-writer-wins
// register whose clock is its count of edits. scorekeeper/ledger/join.py does the same.
import { type CopyHand, type Edits, editsOf, replacementsOf, type Version } from "./copy";
import { withReplacements } from "./copy";
import { compareHands, compareIds, compareTexts, higher, playOf } from "./order";

export const MOST_TWINS = 100;
// In a tie "live" beats "displaced", which beats "deleted": the higher text keeps the hand.
export const HAND_DETAILS: (keyof CopyHand)[] = ["place", "state", "dealer", "trump"];

/** The value with the more edits, and in a tie the one with the higher text. */
export function prevailing<T>(a: T, aEdits: number, b: T, bEdits: number): T {
  if (aEdits === bEdits) return higher(a, b);
  return aEdits > bEdits ? a : b;
}

/** Joins all the hands that share a key, even by way of another hand. */
export function gather(hands: CopyHand[], keysOf: (hand: CopyHand) => string[]): CopyHand[] {
  const gathered = new Set<CopyHand>();
  const holders = new Map<string, CopyHand>();
  for (let hand of hands) {
    for (const key of keysOf(hand)) {
      const other = holders.get(key);
      if (other && gathered.delete(other)) hand = joinHands(hand, other);
    }
    gathered.add(hand);
    for (const key of keysOf(hand)) holders.set(key, hand);
  }
  return [...gathered].sort(compareHands);
}

export function joinDetails<T extends { edits: Edits }>(a: T, b: T, details: (keyof T)[]): T {
  const joined: T = { ...a, edits: { ...a.edits } };
  for (const detail of details) {
    const [aEdits, bEdits] = [editsOf(a, String(detail)), editsOf(b, String(detail))];
    joined[detail] = prevailing(a[detail], aEdits, b[detail], bEdits);
  }
  for (const [detail, count] of Object.entries(b.edits))
    joined.edits[detail] = Math.max(count, editsOf(a, detail));
  return joined;
}

function joinHands(a: CopyHand, b: CopyHand): CopyHand {
  const id = compareIds(a.id, b.id) < 0 ? a.id : b.id;
  const ids = new Set([a.id, b.id, ...a.twins, ...b.twins]);
  ids.delete(id);
  const corrections = joinVersions([...versionsOf(a), ...versionsOf(b)]);
  const { sides } = corrections.pop() ?? a;
  const twins = [...ids].sort().slice(0, MOST_TWINS);
  const joined = { ...joinDetails(a, b, HAND_DETAILS), id, twins, sides, corrections };
  return withReplacements(joined, replacementsOf(b));
}

export const versionsOf = (hand: CopyHand): Version[] => [
  ...hand.corrections,
  { edits: editsOf(hand, "sides"), at: null, sides: hand.sides, dealer: null, trump: null },
];

/** Everything that the hand has said, each once. The last is what it says now. */
function joinVersions(versions: Version[]): Version[] {
  const byKey = new Map<string, Version>();
  for (const version of versions) {
    const key = `${version.edits} ${playOf(version.sides)}`;
    const other = byKey.get(key) ?? version;
    byKey.set(key, {
      edits: version.edits,
      at: higher(version.at, other.at),
      sides: higher(version.sides, other.sides),
      dealer: higher(version.dealer, other.dealer),
      trump: higher(version.trump, other.trump),
    });
  }
  return [...byKey]
    .sort(([aKey, a], [bKey, b]) => a.edits - b.edits || compareTexts(aKey, bKey))
    .map(([, version]) => version);
}
