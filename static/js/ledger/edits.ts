// Every change to a match and its hands, as a function from one copy to the next.
import { dealers } from "../rules/deal";
import type { Side } from "../rules/records";
import { type Copy, type CopyHand, edited, editsOf, newId, replacementsOf } from "./copy";
import { withReplacements } from "./copy";
import { compareHands, playOf, same } from "./order";
import { comparePlaces, type Place, placeBetween } from "./places";
import { comingPlace, dealAt, type HandDeal, isComing, isNewPlace, placeBefore } from "./sheet";
import { findHand, placesOf, recordOf, sheetOf } from "./sheet";
import { utcNow } from "./time";
import { asShown, handsOf } from "./twins";

export const withHands = (copy: Copy, change: (hand: CopyHand) => CopyHand): Copy => ({
  ...asShown(copy),
  hands: handsOf(copy).map(change).sort(compareHands),
});

function withHand(copy: Copy, id: string, change: (hand: CopyHand) => CopyHand): Copy {
  const found = findHand(copy, id);
  return withHands(copy, (hand) => (hand === found ? change(hand) : hand));
}

export interface Entered {
  id: string;
  place: Place;
  sides: Side[];
}

/** A new hand, or one that was taken back and keeps its id. Its deal is the sheet's. */
export function saveHand(copy: Copy, { id, place, sides }: Entered): Copy {
  const known = findHand(copy, id);
  const takenBack = known && sheetOf(copy).deleted.includes(known);
  if (known && !takenBack && playOf(known.sides) === playOf(sides)) return copy;
  const deal = dealAt(copy, place);
  const resumed = isComing(copy, place) ? edited(copy, { abandoned: false }) : copy;
  const dealt = isNewPlace(copy, place)
    ? edited(resumed, { next_dealer: null, next_trump: null })
    : resumed;
  if (takenBack)
    return withHand(dealt, id, (hand) =>
      edited<CopyHand>(corrected(hand, sides), { state: "live", place, ...deal }),
    );
  const hand: CopyHand = {
    // A second tab has saved this draft differently, so the two must clash.
    id: known ? newId() : id,
    twins: [],
    place,
    state: "live",
    sides,
    ...deal,
    corrections: [],
    edits: {},
  };
  const hands = [...handsOf(copy), withReplacements(hand, replacementsAt(copy, place))];
  return { ...asShown(dealt), hands: hands.sort(compareHands) };
}

function replacementsAt(copy: Copy, place: Place): number {
  const earlier = handsOf(copy).filter((hand) => comparePlaces(hand.place, place) < 0);
  const replaces = isComing(copy, place) && !isNewPlace(copy, place);
  return Math.max(0, ...earlier.map(replacementsOf)) + Number(replaces);
}

/**
 * Notes the coming hand's dealer or trump, or with null clears it. In place of a deleted hand it
 * corrects that one's, and if the same was waiting for the hand after, it has moved up.
 */
export function noteDeal(copy: Copy, deal: Partial<HandDeal>): Copy {
  const place = comingPlace(copy);
  const { next_dealer, next_trump } = copy;
  if (isNewPlace(copy, place)) {
    const { dealer = next_dealer, trump = next_trump } = deal;
    return edited(copy, { next_dealer: dealer, next_trump: trump });
  }
  const waiting = edited(copy, {
    next_dealer: deal.dealer === next_dealer ? null : next_dealer,
    next_trump: deal.trump === next_trump ? null : next_trump,
  });
  return withHands(waiting, (hand) =>
    same(hand.place, place) ? edited<CopyHand>(hand, deal) : hand,
  );
}

/** Deletes a match or restores it. A deletion covers only the hands that it saw. */
export function setDeleted(copy: Copy, deleted: boolean): Copy {
  if (deleted === copy.deleted) return copy;
  const marked = edited(copy, { deleted });
  delete marked.deletion_saw;
  const saw = copy.hands.filter(({ state }) => state !== "deleted").map(({ id }) => id);
  return deleted ? { ...marked, deletion_saw: saw.sort() } : marked;
}

function corrected(hand: CopyHand, sides: Side[]): CopyHand {
  if (playOf(sides) === playOf(hand.sides)) return hand;
  const { dealer, trump } = hand;
  const before = { edits: editsOf(hand, "sides"), at: utcNow(), sides: hand.sides, dealer, trump };
  return { ...edited(hand, { sides }), corrections: [...hand.corrections, before] };
}

export const correctHand = (copy: Copy, id: string, sides: Side[]): Copy =>
  withHand(copy, id, (hand) => corrected(hand, sides));

export const redealHand = (copy: Copy, id: string, deal: Partial<HandDeal>): Copy =>
  withHand(copy, id, (hand) => edited<CopyHand>(hand, deal));

/** The hands that it had displaced go with it, or they would come back in its place. */
export function deleteHand(copy: Copy, id: string): Copy {
  const found = findHand(copy, id);
  const beaten = (hand: CopyHand): boolean =>
    found?.state === "live" && hand.state === "displaced" && same(hand.place, found.place);
  return withHands(copy, (hand) =>
    hand === found || beaten(hand) ? edited(hand, { state: "deleted" }) : hand,
  );
}

/** Undoes a Save. A hand that a second phone saved too is that phone's as well, and stays. */
export const takeBackHand = (copy: Copy, id: string): Copy =>
  findHand(copy, id)?.twins.length ? copy : deleteHand(copy, id);

/** If another hand has taken its place, it goes just before that one. */
export function restoreHand(copy: Copy, id: string): Copy {
  const hand = findHand(copy, id);
  if (!hand || !sheetOf(copy).deleted.includes(hand)) return copy;
  const taken = placesOf(copy).some((place) => same(place, hand.place));
  const place = taken ? placeBefore(copy, hand.place) : hand.place;
  return withHand(copy, id, (found) => edited(found, { state: "live", place }));
}

/** Keeps the chosen hands of a clash, one after another. The rest go among the deleted ones. */
export function settleClash(copy: Copy, seen: string[], chosen: string[]): Copy {
  const [rivals, kept] = [seen, chosen].map((ids) => ids.map((id) => findHand(copy, id)));
  const clash = sheetOf(copy).clashes.find((hands) => hands.some((hand) => kept.includes(hand)));
  const contested = clash?.[0]?.place;
  if (!contested) return copy;
  const next = placesOf(copy).find((place) => comparePlaces(place, contested) > 0);
  let place: Place | undefined;
  return withHands(copy, (hand) => {
    if (!clash.includes(hand) || !rivals.includes(hand)) return hand;
    if (!kept.includes(hand)) return edited(hand, { state: "displaced" });
    place = place ? placeBetween(place, next) : contested;
    return edited(hand, { state: "live", place });
  });
}

/** Gives every hand that was on the sheet `before` the dealer that it had then. */
export function keepDeal(copy: Copy, before: Copy): Copy {
  // A restored hand only puts the deal back where it was.
  const shown = sheetOf(copy).hands.map(({ id }) => id);
  if (sheetOf(before).deleted.some(({ id }) => shown.includes(id))) return copy;
  const dealt = dealers(recordOf(before));
  return sheetOf(before).hands.reduce((kept, { id }, number) => {
    const now = sheetOf(kept).hands.findIndex((hand) => hand.id === id);
    const dealer = dealt[number] ?? null;
    const moved = now >= 0 && dealers(recordOf(kept))[now] !== dealer;
    return moved ? redealHand(kept, id, { dealer }) : kept;
  }, copy);
}
