// The one way to bring two copies of a match together. scorekeeper/ledger/ does the same.
import { type Copy, type CopyHand, type Edits, editsOf, type Version } from "./copy";
import { mirror } from "./mirror";
import { compareHands, compareIds, compareTexts, higher, playOf } from "./order";

export const DETAILS = [
  ...["start", "result", "rules", "first_dealer", "started", "note", "next_dealer"],
  ...["next_trump", "rematch", "abandoned", "deleted", "turned"],
] as (keyof Copy)[];
// In a tie "live" beats "displaced", which beats "deleted": the higher text keeps the hand.
export const HAND_DETAILS: (keyof CopyHand)[] = ["place", "state", "dealer", "trump"];

/** May be repeated, and applied in any order, with the same result. Both have as many seats. */
export const merge = (a: Copy, b: Copy): Copy => unturned(join(unturned(a), unturned(b), false));

/**
 * Merges, and counts once what two phones both saved. In a tie the names are the authority's,
 * which alone knows who has been renamed.
 */
export const reconcile = (authority: Copy, other: Copy): Copy =>
  unturned(withTwinsJoined(join(unturned(authority), unturned(other), true)));

/** From the present seating to the first one, in which copies are compared, or back again. */
export const unturned = (copy: Copy): Copy => (copy.turned ? mirror(copy) : copy);

function join(a: Copy, b: Copy, namesOfFirst: boolean): Copy {
  const lead = editsOf(a, "players") - editsOf(b, "players");
  const [ours, theirs] = [lineupOf(a), lineupOf(b)];
  const tied = namesOfFirst ? ours : higher(ours, theirs);
  return {
    ...joinDetails(a, b, DETAILS),
    ...(lead ? (lead > 0 ? ours : theirs) : tied),
    hands: gather([...a.hands, ...b.hands], (hand) => [hand.id, ...hand.twins]),
  };
}

const lineupOf = ({ players, stints }: Copy): Pick<Copy, "players" | "stints"> => ({
  players,
  stints,
});

/** Live hands in one place that say the same become one, for good. */
export const withTwinsJoined = (copy: Copy): Copy => ({
  ...copy,
  hands: gather(copy.hands, (hand) =>
    hand.state === "live" ? [`${hand.place.join()} ${playOf(hand.sides)}`] : [],
  ),
});

/** Joins all the hands that share a key, even by way of another hand. */
function gather(hands: CopyHand[], keysOf: (hand: CopyHand) => string[]): CopyHand[] {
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

function joinDetails<T extends { edits: Edits }>(a: T, b: T, details: (keyof T)[]): T {
  const joined = { ...a, edits: { ...a.edits } };
  for (const detail of details) {
    const lead = editsOf(a, String(detail)) - editsOf(b, String(detail));
    Object.assign(joined, {
      [detail]: lead ? (lead > 0 ? a : b)[detail] : higher(a[detail], b[detail]),
    });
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
  return { ...joinDetails(a, b, HAND_DETAILS), id, twins: [...ids].sort(), sides, corrections };
}

const versionsOf = (hand: CopyHand): Version[] => [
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
