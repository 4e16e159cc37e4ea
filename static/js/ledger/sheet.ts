// Reading a copy: which hands are on the sheet, which clash, and what the rules make of them.
import { dealers } from "../rules/deal";
import type { Match } from "../rules/records";
import { standing } from "../rules/standings";
import type { Copy, CopyHand, Version } from "./copy";
import { playOf } from "./order";
import { comparePlaces, type Place, placeBetween } from "./places";

export interface Sheet {
  /** One hand for each place, in order. */
  hands: CopyHand[];
  /** Hands that two phones saved differently. The first of each is on the sheet meanwhile. */
  clashes: CopyHand[][];
  deleted: CopyHand[];
}

export function sheetOf(copy: Copy): Sheet {
  const contests = new Map<string, CopyHand[]>();
  for (const hand of copy.hands.filter(({ state }) => state !== "deleted"))
    contests.set(hand.place.join(), [...(contests.get(hand.place.join()) ?? []), hand]);
  const contenders = [...contests.values()].map((hands) => {
    const live = hands.filter(({ state }) => state === "live");
    return live.length ? live : hands;
  });
  const present = new Set(contenders.flat());
  return {
    hands: contenders.flatMap((hands) => hands.slice(0, 1)),
    clashes: contenders.filter((hands) => hands.length > 1),
    deleted: copy.hands.filter((hand) => !present.has(hand)),
  };
}

/** The match as the rules see it. */
export const recordOf = (copy: Copy): Match => ({ ...copy, hands: sheetOf(copy).hands });

export const isInPlay = (copy: Copy): boolean =>
  !copy.deleted && !copy.abandoned && !standing(recordOf(copy)).finished;

export const placesOf = (copy: Copy): Place[] => sheetOf(copy).hands.map(({ place }) => place);

const placesBefore = (copy: Copy, place: Place): Place[] =>
  placesOf(copy).filter((other) => comparePlaces(other, place) < 0);

/** One past the last hand, and past any deleted ones that a player who has left played. */
export function comingPlace(copy: Copy, last = placesOf(copy).pop()): Place {
  const place = placeBetween(last, undefined);
  const played =
    copy.stints.some(({ until }) => comparePlaces(place, until) < 0) &&
    copy.hands.some((hand) => !comparePlaces(hand.place, place));
  return played ? comingPlace(copy, place) : place;
}

/** A free place just before this one. */
export const placeBefore = (copy: Copy, place: Place): Place =>
  placeBetween(placesBefore(copy, place).pop(), place);

/** The number that a hand in this place has, or would have, counted from 1. */
export const numberAt = (copy: Copy, place: Place): number => placesBefore(copy, place).length + 1;

export const comingDealer = (copy: Copy): number =>
  copy.next_dealer ?? dealers(recordOf(copy)).pop() ?? 0;

/** Who played each seat in this place. */
export const playersAt = (copy: Copy, place: Place): string[] =>
  copy.players.map(
    (holder, seat) =>
      copy.stints.find((stint) => stint.seat === seat && comparePlaces(place, stint.until) < 0)
        ?.name ?? holder,
  );

/** What the hand said before, without a twin's echo of what it says now. */
export const historyOf = (hand: CopyHand): Version[] =>
  hand.corrections.filter(({ at, sides }) => at ?? playOf(sides) !== playOf(hand.sides));
