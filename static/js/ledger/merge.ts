// The one way to bring two copies of a match together. scorekeeper/ledger/ does the same.
// Each detail is a last-writer-wins register whose clock is its count of edits, and a deleted hand
// stays as a tombstone. What `merge` decides beyond that it records as an edit, so that an
// older copy cannot undo it.
import { STANDARD } from "../rules/house";
import { isBare, type Side } from "../rules/records";
import {
  type Copy,
  type CopyHand,
  edited,
  type Edits,
  editsOf,
  idsOf,
  type Stint,
  type Version,
} from "./copy";
import { mirror } from "./mirror";
import { compareHands, compareIds, compareTexts, higher, playOf, same } from "./order";
import { comparePlaces } from "./places";
import { scoresOf, sheetOf } from "./sheet";

export const MOST_TWINS = 100;
export const DETAILS = [
  ...["start", "result", "rules", "first_dealer", "started", "note", "next_dealer"],
  ...["next_trump", "rematch", "abandoned", "deleted", "turned"],
] as (keyof Copy)[];
// In a tie "live" beats "displaced", which beats "deleted": the higher text keeps the hand.
export const HAND_DETAILS: (keyof CopyHand)[] = ["place", "state", "dealer", "trump"];

/**
 * Joins two copies, counts once what two phones both saved, and settles what cannot stand together.
 * It may be repeated, and applied in any order. Both have as many seats.
 */
export function merge(one: Copy, other: Copy): Copy {
  const [a, b] = [firstSeating(one), firstSeating(other)];
  const joined = withTwinsJoined(linedUp(join(a, b), a, b));
  const target = Math.max(a.rules.target, b.rules.target);
  return firstSeating(fitted(unlessPlayedOn(joined, a, b), target));
}

/**
 * A start stands against a target that was lowered to it on another phone. The target becomes
 * `wanted`, or failing that the standard or next whole one.
 */
export function fitted(copy: Copy, wanted = 0): Copy {
  const start = Math.max(...copy.start);
  if (start < copy.rules.target) return copy;
  const target = wanted > start ? wanted : Math.max(STANDARD.target, Math.floor(start) + 1);
  return edited(copy, { rules: { ...copy.rules, target } });
}

/** From the present seating to the first one, in which copies are compared. It is its own inverse. */
export const firstSeating = (copy: Copy): Copy => (copy.turned ? mirror(copy) : copy);

/** The value with the more edits, and in a tie the one with the higher text. */
function prevailing<T>(a: T, aEdits: number, b: T, bEdits: number): T {
  if (aEdits === bEdits) return higher(a, b);
  return aEdits > bEdits ? a : b;
}

function join(a: Copy, b: Copy): Copy {
  const [seated, stints] = prevailing<[string[], Stint[]]>(
    [a.seated, a.stints],
    editsOf(a, "players"),
    [b.seated, b.stints],
    editsOf(b, "players"),
  );
  const joined: Copy = {
    ...joinDetails(a, b, DETAILS),
    seated,
    stints,
    hands: gather([...a.hands, ...b.hands], idsOf),
  };
  // A deletion that release 1.1 made has no record.
  const records = deletions(joined, [a, b]).flatMap(({ deletion_saw: saw }) => (saw ? [saw] : []));
  if (records.length) joined.deletion_saw = [...new Set(records.flat())].sort();
  else delete joined.deletion_saw;
  if (b.sitting_out) joined.sitting_out = higher(a.sitting_out ?? b.sitting_out, b.sitting_out);
  if (b.departed) joined.departed = higher(a.departed ?? b.departed, b.departed);
  return joined;
}

/** The copies whose deletion is the one that stands. */
const deletions = (joined: Copy, sources: Copy[]): Copy[] =>
  sources.filter((copy) => copy.deleted && editsOf(copy, "deleted") === editsOf(joined, "deleted"));

/** A match comes back when it has a hand that its deletion did not see. */
function unlessPlayedOn(joined: Copy, ...sources: Copy[]): Copy {
  const wasEmpty = deletions(joined, sources).some(({ hands }) => !hands.length);
  const { deletion_saw: saw = wasEmpty ? [] : undefined, ...rest } = joined;
  const unseen = (hand: CopyHand): boolean =>
    hand.state === "live" && !idsOf(hand).some((id) => saw?.includes(id));
  return saw && joined.hands.some(unseen) ? edited<Copy>(rest, { deleted: false }) : joined;
}

/**
 * One phone saved a hand in place of a deleted one, and the other saved it after that one. The
 * second phone's new hands each move up a place, to meet the first's.
 */
function linedUp(joined: Copy, a: Copy, b: Copy): Copy {
  const [ours, theirs] = [a, b].map(({ hands }) => new Set(hands.flatMap(idsOf)));
  const origin = ({ id }: CopyHand): number => Number(ours.has(id)) - Number(theirs.has(id));
  const { hands } = sheetOf(joined);
  const moved = new Map<CopyHand, CopyHand>();
  hands.slice(1).forEach((hand, at) => {
    const before = hands[at];
    const repeats =
      origin(before) * origin(hand) < 0 &&
      joined.hands.some(({ state, place }) => state === "deleted" && same(place, before.place)) &&
      same(scoresOf(joined, before.sides), scoresOf(joined, hand.sides));
    if (repeats || (moved.has(before) && origin(before) === origin(hand)))
      moved.set(hand, edited(hand, { place: before.place }));
  });
  return { ...joined, hands: joined.hands.map((hand) => moved.get(hand) ?? hand) };
}

/**
 * Live hands in one place that have ever said the same become one, for good, with the fuller
 * figures. So it does not matter whether they meet before a correction or after it.
 */
export const withTwinsJoined = (copy: Copy): Copy => ({
  ...copy,
  hands: gather(
    [...copy.hands].sort(compareHands).map((hand, _, hands) => filledIn(copy, hand, hands)),
    livePlays,
  ),
});

const livePlays = (hand: CopyHand): string[] =>
  hand.state === "live"
    ? versionsOf(hand).map(({ sides }) => `${hand.place.join()} ${playOf(sides)}`)
    : [];

/** Whether `full` says all that `brief` does, where that may give just a side's score. */
export const spellsOut = (copy: Copy, full: Side[], brief: Side[]): boolean =>
  same(scoresOf(copy, full), scoresOf(copy, brief)) &&
  brief.every((side) => isBare(side) || full.some((other) => playOf([side]) === playOf([other])));

function filledIn(copy: Copy, hand: CopyHand, hands: CopyHand[]): CopyHand {
  if (hand.state !== "live") return hand;
  const detail = ({ sides }: CopyHand): number => sides.filter((side) => !isBare(side)).length;
  let fullest = hand;
  for (const rival of hands.filter(({ place }) => !comparePlaces(place, hand.place)))
    if (rival.state === "live" && detail(rival) > detail(fullest))
      if (spellsOut(copy, rival.sides, hand.sides)) fullest = rival;
  if (fullest === hand) return hand;
  const count = 1 + Math.max(editsOf(hand, "sides"), editsOf(fullest, "sides"));
  const edits = { ...hand.edits, sides: count };
  return { ...hand, sides: fullest.sides, corrections: versionsOf(hand), edits };
}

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
  return { ...joinDetails(a, b, HAND_DETAILS), id, twins, sides, corrections };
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
