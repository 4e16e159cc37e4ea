// Every change to a match's hands, as a function from one copy to the next.
import { dealers } from "../rules/deal";
import type { Side } from "../rules/records";
import { type Copy, type CopyHand, type Edits, editsOf, findHand, newId } from "./copy";
import { withTwinsJoined } from "./merge";
import { playOf, same } from "./order";
import { comparePlaces, type Place, placeBetween } from "./places";
import { placeBefore, placesOf, recordOf, sheetOf } from "./sheet";
import { utcNow } from "./time";

/** Sets details of a match or a hand, and counts an edit of each that changes. */
export function edited<T extends { edits: Edits }>(before: T, changes: Partial<T>): T {
  const edits = { ...before.edits };
  for (const [detail, value] of Object.entries(changes))
    if (!same(value, before[detail as keyof T])) edits[detail] = editsOf(before, detail) + 1;
  return { ...before, ...changes, edits };
}

const withHands = (copy: Copy, change: (hand: CopyHand) => CopyHand): Copy =>
  withTwinsJoined({ ...copy, hands: copy.hands.map(change) });

function withHand(copy: Copy, id: string, change: (hand: CopyHand) => CopyHand): Copy {
  const found = findHand(copy, id);
  return withHands(copy, (hand) => (hand === found ? change(hand) : hand));
}

/** The coming deal as it stood when the entering of a hand began. */
export type NotedDeal = Pick<Copy, "next_dealer" | "next_trump" | "edits">;

export const dealNoted = ({ next_dealer, next_trump, edits }: Copy): NotedDeal => ({
  next_dealer,
  next_trump,
  edits,
});

export interface Entered {
  id: string;
  place: Place;
  sides: Side[];
  /** Left out for a hand that is put in between others. */
  deal?: NotedDeal | undefined;
}

/** A new hand, or one that was taken back and keeps its id and place. */
export function saveHand(copy: Copy, { id, place, sides, deal }: Entered): Copy {
  const known = findHand(copy, id);
  if (known && sheetOf(copy).deleted.includes(known))
    return withHand(copy, id, (hand) => edited(corrected(hand, sides), { state: "live" }));
  if (known && playOf(known.sides) === playOf(sides)) return copy;
  const hand: CopyHand = {
    // A second tab has saved this draft differently, so the two must clash.
    id: known ? newId() : id,
    twins: [],
    place,
    state: "live",
    sides,
    dealer: deal?.next_dealer ?? null,
    trump: deal?.next_trump ?? null,
    corrections: [],
    edits: {},
  };
  // What has been noted since then is for the hand after this one.
  const used = (["next_dealer", "next_trump"] as const)
    .filter((detail) => deal && editsOf(deal, detail) === editsOf(copy, detail))
    .map((detail) => [detail, null] as const);
  const dealt = deal ? edited(copy, { ...Object.fromEntries(used), abandoned: false }) : copy;
  return withTwinsJoined({ ...dealt, hands: [...copy.hands, hand] });
}

function corrected(hand: CopyHand, sides: Side[]): CopyHand {
  if (playOf(sides) === playOf(hand.sides)) return hand;
  const { dealer, trump } = hand;
  const before = { edits: editsOf(hand, "sides"), at: utcNow(), sides: hand.sides, dealer, trump };
  return { ...edited(hand, { sides }), corrections: [...hand.corrections, before] };
}

export const correctHand = (copy: Copy, id: string, sides: Side[]): Copy =>
  withHand(copy, id, (hand) => corrected(hand, sides));

export const redealHand = (
  copy: Copy,
  id: string,
  deal: Partial<Pick<CopyHand, "dealer" | "trump">>,
): Copy => withHand(copy, id, (hand) => edited<CopyHand>(hand, deal));

/** The hands that it had displaced go with it, or they would come back in its place. */
export function deleteHand(copy: Copy, id: string): Copy {
  const found = findHand(copy, id);
  const beaten = (hand: CopyHand): boolean =>
    found?.state === "live" && hand.state === "displaced" && same(hand.place, found.place);
  return withHands(copy, (hand) =>
    hand === found || beaten(hand) ? edited(hand, { state: "deleted" }) : hand,
  );
}

/** If another hand has taken its place, it goes just before that one. */
export function restoreHand(copy: Copy, id: string): Copy {
  return withHand(copy, id, (hand) => {
    if (!sheetOf(copy).deleted.includes(hand)) return hand;
    const taken = placesOf(copy).some((place) => same(place, hand.place));
    return edited(hand, {
      state: "live",
      place: taken ? placeBefore(copy, hand.place) : hand.place,
    });
  });
}

/** Keeps the chosen hands of a clash, one after another. The rest go among the deleted ones. */
export function settleClash(copy: Copy, seen: string[], chosen: string[]): Copy {
  const [rivals, kept] = [seen, chosen].map((ids) => ids.map((id) => findHand(copy, id)));
  const clash = sheetOf(copy).clashes.find((hands) => hands.some((hand) => kept?.includes(hand)));
  const contested = clash?.[0]?.place;
  if (!contested) return copy;
  const next = placesOf(copy).find((place) => comparePlaces(place, contested) > 0);
  let place: Place | undefined;
  return withHands(copy, (hand) => {
    if (!clash.includes(hand) || !rivals?.includes(hand)) return hand;
    if (!kept?.includes(hand)) return edited(hand, { state: "displaced" });
    place = place ? placeBetween(place, next) : contested;
    return edited(hand, { state: "live", place });
  });
}

/** Gives every hand that was on the sheet `before` the dealer that it had then. */
export function keepDeal(copy: Copy, before: Copy): Copy {
  const dealt = dealers(recordOf(before));
  return sheetOf(before).hands.reduce((kept, { id }, number) => {
    const now = sheetOf(kept).hands.findIndex((hand) => hand.id === id);
    const dealer = dealt[number] ?? null;
    const moved = now >= 0 && dealers(recordOf(kept))[now] !== dealer;
    return moved ? redealHand(kept, id, { dealer }) : kept;
  }, copy);
}
