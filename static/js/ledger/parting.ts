// Parting two matches that came to share an id, and whose hands therefore clash.
import { standing } from "../rules/standings";
import { type Copy, type CopyHand, edited } from "./copy";
import { derivedId } from "./derived-ids";
import { withHands } from "./edits";
import { merge } from "./merge";
import { compareIds, same } from "./order";
import { comparePlaces } from "./places";
import { recordOf } from "./sheet";
import { eveningOf, shiftedLike } from "./time";
import { asShown } from "./twins";

/** The same on every phone, so two phones that both part a match get one second match. */
export const secondId = ({ id }: Copy): string => derivedId([id, "second"]);

/**
 * The earlier match keeps the id, with the later one's hands deleted, so that no older copy brings
 * them back. `known` is the second match, if they were parted before and more hands have come since.
 */
export function parted(copy: Copy, known?: Copy): [first: Copy, second: Copy] | undefined {
  const joined = asShown(copy);
  const shares = sharedOut(joined, Boolean(known));
  if (!shares) return undefined;
  const [firstStart, secondStart] = startsOf(joined, shares);
  const first = withHands(edited(joined, { started: firstStart }), (hand) =>
    edited<CopyHand>(hand, {
      state: shares.first.some(({ id }) => id === hand.id) ? "live" : "deleted",
    }),
  );
  const hands = shares.second.map((hand) => edited<CopyHand>(hand, { state: "live" }));
  if (known) return [first, merge(known, { ...known, hands })];
  const afresh = { started: secondStart, note: "", rematch: null, abandoned: false };
  return [first, { ...joined, ...afresh, id: secondId(joined), hands }];
}

interface Shares {
  first: CopyHand[];
  second: CopyHand[];
}

/** A hand's id is led by the time, so of those in one place the first is the earlier match's. */
function sharedOut(joined: Copy, partedBefore: boolean): Shares | undefined {
  const hands = joined.hands.filter(({ state }) => state !== "deleted");
  const secondsOpening = hands.find((hand, at) => at > 0 && same(hand.place, hands[at - 1].place));
  if (!secondsOpening) return undefined;
  const first: CopyHand[] = [];
  const second: CopyHand[] = [];
  const isOver = (share: CopyHand[]): boolean =>
    standing({ ...recordOf(joined), hands: share }).finished;

  /** For a hand with no rival. Clocks may be wrong, but a match that is won has no more hands. */
  const ownersOf = (hand: CopyHand): CopyHand[][] => {
    const beforeClash = comparePlaces(hand.place, secondsOpening.place) < 0;
    if (beforeClash) return partedBefore ? [first] : [first, second];
    if (isOver(first) !== isOver(second)) return [isOver(first) ? second : first];
    if (hand.twins.length) return [first, second];
    return [compareIds(hand.id, secondsOpening.id) < 0 ? first : second];
  };

  for (const hand of hands) {
    const rivals = hands.filter(({ place }) => same(place, hand.place));
    const owners = rivals.length > 1 ? [hand === rivals[0] ? first : second] : ownersOf(hand);
    for (const share of owners) share.push(hand);
  }
  return { first, second };
}

/** The merge kept one of the two starts. The other match is dated by its first hand. */
function startsOf({ started }: Copy, { first, second }: Shares): [string, string] {
  const [ofFirst, ofSecond] = [first, second].map(([hand]) => savedAt(hand, started) ?? started);
  return ofFirst < started ? [ofFirst, started] : [started, ofSecond];
}

/** By the clock of the table where a match `started`. Only a phone's ids tell it. */
function savedAt({ id }: CopyHand, started: string): string | undefined {
  if (!/^0[0-9a-z]{8}[0-9a-f]{12}$/.test(id)) return undefined;
  const utc = new Date(parseInt(id.slice(0, 9), 36)).toISOString();
  const local = shiftedLike(utc, started) + started.slice(-6);
  return eveningOf(local) === eveningOf(started) ? local : undefined;
}
