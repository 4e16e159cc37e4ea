// The one way to bring two copies of a match together. scorekeeper/ledger/merge.py does the same.
// It keeps all that either copy has, and so may be repeated and applied in any order. Which hands
// count as one is not decided here, but whenever the copy is read: see twins.ts.
import { STANDARD } from "../rules/house";
import { type Copy, type CopyHand, edited, editsOf, idsOf, type Stint } from "./copy";
import { gather, joinDetails, prevailing } from "./join";
import { firstSeating } from "./mirror";
import { higher } from "./order";
import { handsOf } from "./twins";

export const DETAILS = [
  ...["start", "result", "rules", "first_dealer", "started", "note", "next_dealer"],
  ...["next_trump", "rematch", "abandoned", "deleted", "turned"],
] as (keyof Copy)[];

/** Both have as many seats. */
export function merge(one: Copy, other: Copy): Copy {
  const [a, b] = [one, other].map((copy) => asDeleted(firstSeating(copy)));
  const target = Math.max(a.rules.target, b.rules.target);
  return firstSeating(unlessPlayedOn(fitted(join(a, b), target)));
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
  const records = [a, b].flatMap((copy) => coveredBy(copy, joined));
  if (records.length) joined.deletion_saw = [...new Set(records.flat())].sort();
  else delete joined.deletion_saw;
  if (b.sitting_out) joined.sitting_out = higher(a.sitting_out ?? b.sitting_out, b.sitting_out);
  if (b.departed) joined.departed = higher(a.departed ?? b.departed, b.departed);
  return joined;
}

/** The record of the hands that this copy's deletion saw, if that is the deletion that stands. */
function coveredBy(copy: Copy, joined: Copy): string[][] {
  if (!copy.deleted || editsOf(copy, "deleted") !== editsOf(joined, "deleted")) return [];
  if (copy.deletion_saw) return [copy.deletion_saw];
  // Release 1.1 kept no record, but an empty match's deletion plainly saw nothing.
  return !copy.hands.length && joined.hands.length ? [[]] : [];
}

/** A match comes back while it has a hand that its deletion did not see. That counts as no edit. */
function unlessPlayedOn(copy: Copy): Copy {
  const saw = copy.deletion_saw;
  if (!saw) return copy;
  const isUnseen = (hand: CopyHand): boolean =>
    hand.state === "live" && !idsOf(hand).some((id) => saw.includes(id));
  return { ...copy, deleted: !handsOf(copy).some(isUnseen) };
}

/** The inverse of `unlessPlayedOn`, since the hand that brought it back may have been undone. */
const asDeleted = (copy: Copy): Copy => (copy.deletion_saw ? { ...copy, deleted: true } : copy);
