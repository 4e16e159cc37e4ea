// Twins are one hand that two phones both saved. A copy keeps each as it was saved, and they are
// joined when it is read, so that the order in which they arrived cannot matter. Only a player's
// next edit makes that final. scorekeeper/ledger/twins.py does the same.
import { isBare, type Side } from "../rules/records";
import { standing } from "../rules/standings";
import { type Copy, type CopyHand, edited, editsOf, replacementsOf } from "./copy";
import { withReplacements } from "./copy";
import { gather, versionsOf } from "./join";
import { memoize } from "./memoize";
import { firstSeating } from "./mirror";
import { compareHands, playOf, same } from "./order";
import { comparePlaces } from "./places";

/** Its hands with twins joined, and the deleted ones too. */
export const handsOf = memoize((copy: Copy): CopyHand[] => {
  if (!sharePlaces(copy.hands)) return copy.hands;
  const hands = withReplacementsSeen(linedUp(copy, copy.hands));
  if (!sharePlaces(hands.filter(isLive))) return hands;
  // Ties go by text, which must not change when the seating is reversed.
  const joined = firstSeating(withTwinsJoined(firstSeating({ ...copy, hands }))).hands;
  return same(joined, hands) ? hands : joined;
});

/**
 * The copy as a player sees it, for good: with its twins joined, and restored if it was played on
 * after its deletion. An edit of its hands starts from this.
 */
export function asShown(copy: Copy): Copy {
  const hands = handsOf(copy);
  const { deletion_saw: saw, ...rest } = copy;
  if (copy.deleted || !saw) return { ...copy, hands };
  return edited<Copy>({ ...rest, hands, deleted: true }, { deleted: false });
}

/** What each seat gets from a hand with these figures. */
export const scoresOf = (copy: Copy, sides: Side[]): number[] =>
  standing({ ...copy, players: copy.seated, hands: [{ sides, dealer: null, trump: null }] })
    .hands[0].scores;

/** Whether `full` says all that `brief` does, where that may give just a side's score. */
export const spellsOut = (copy: Copy, full: Side[], brief: Side[]): boolean =>
  same(scoresOf(copy, full), scoresOf(copy, brief)) &&
  brief.every((side) => isBare(side) || full.some((other) => playOf([side]) === playOf([other])));

const isLive = ({ state }: CopyHand): boolean => state === "live";

const sharePlaces = (hands: CopyHand[]): boolean =>
  hands.some(({ place }, at) => at > 0 && !comparePlaces(place, hands[at - 1].place));

/**
 * One phone saved a hand in place of a deleted one, and another, which had not heard, saved it after
 * that one. The second phone's hands each move up a place, to meet the first's.
 */
function linedUp(copy: Copy, hands: CopyHand[]): CopyHand[] {
  const replacement = hands.find((hand) => isRepeatedNext(copy, hand, hands));
  if (!replacement) return hands;
  const moved = hands.map((hand) => {
    if (!isLive(hand) || !isUnawareOf(replacement, hand)) return hand;
    const earlier = hands.filter((one) => isLive(one) && comparePlaces(one.place, hand.place) < 0);
    const { place } = earlier[earlier.length - 1];
    return withReplacements(edited(hand, { place }), replacementsOf(replacement));
  });
  return linedUp(copy, moved.sort(compareHands));
}

/** Whether `hand` comes after the replacement, and was saved by a phone that did not have that. */
const isUnawareOf = (replacement: CopyHand, hand: CopyHand): boolean =>
  comparePlaces(replacement.place, hand.place) < 0 &&
  replacementsOf(hand) < replacementsOf(replacement);

function isRepeatedNext(copy: Copy, hand: CopyHand, hands: CopyHand[]): boolean {
  if (!isLive(hand) || !replacementsOf(hand)) return false;
  if (!hands.some(({ state, place }) => state === "deleted" && same(place, hand.place)))
    return false;
  const later = hands.filter((one) => isLive(one) && comparePlaces(hand.place, one.place) < 0);
  return later.some(
    (next) =>
      same(next.place, later[0].place) &&
      isUnawareOf(hand, next) &&
      same(scoresOf(copy, hand.sides), scoresOf(copy, next.sides)),
  );
}

/** Hands that are left after a replacement are no repeat of it, whatever they are corrected to. */
function withReplacementsSeen(hands: CopyHand[]): CopyHand[] {
  let seen = 0;
  return hands.map((hand) => {
    seen = Math.max(seen, replacementsOf(hand));
    return withReplacements(hand, seen);
  });
}

/**
 * Live hands in one place that have ever said the same are one, with the fuller figures. So it does
 * not matter whether they meet before a correction or after it.
 */
const withTwinsJoined = (copy: Copy): Copy => ({
  ...copy,
  hands: gather(
    copy.hands.map((hand) => filledIn(copy, hand)),
    livePlays,
  ),
});

const livePlays = (hand: CopyHand): string[] =>
  isLive(hand) ? versionsOf(hand).map(({ sides }) => `${hand.place.join()} ${playOf(sides)}`) : [];

function filledIn(copy: Copy, hand: CopyHand): CopyHand {
  if (!isLive(hand)) return hand;
  const detail = ({ sides }: CopyHand): number => sides.filter((side) => !isBare(side)).length;
  let fullest = hand;
  for (const rival of copy.hands.filter(({ place }) => !comparePlaces(place, hand.place)))
    if (isLive(rival) && detail(rival) > detail(fullest))
      if (spellsOut(copy, rival.sides, hand.sides)) fullest = rival;
  if (fullest === hand) return hand;
  const count = 1 + Math.max(editsOf(hand, "sides"), editsOf(fullest, "sides"));
  const edits = { ...hand.edits, sides: count };
  return { ...hand, sides: fullest.sides, corrections: versionsOf(hand), edits };
}
