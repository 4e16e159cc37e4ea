// Reading a copy: which hands are on the sheet, which clash, and what the rules make of them.
import { dealers } from "../rules/deal";
import { groupBy } from "../rules/lists";
import type { Match } from "../rules/records";
import { standing } from "../rules/standings";
import { type Copy, type CopyHand, idsOf, type Version } from "./copy";
import { memoize } from "./memoize";
import { playOf } from "./order";
import { comparePlaces, type Place, placeBetween } from "./places";
import { handsOf } from "./twins";

export interface Sheet {
  /** One hand for each place, in order. */
  hands: CopyHand[];
  /** Hands that two phones saved differently. The first of each is on the sheet meanwhile. */
  clashes: CopyHand[][];
  deleted: CopyHand[];
}

export const sheetOf = (copy: Copy): Sheet => laidOut(handsOf(copy));

/** Finds deleted hands too, and a hand by the id that a second phone gave it. */
export const findHand = (copy: Copy, id: string): CopyHand | undefined =>
  handsOf(copy).find((hand) => idsOf(hand).includes(id));

const laidOut = memoize((all: CopyHand[]): Sheet => {
  const undeleted = all.filter(({ state }) => state !== "deleted");
  const contests = groupBy(undeleted, ({ place }) => place.join());
  const contenders = [...contests.values()].map((hands) => {
    const live = hands.filter(({ state }) => state === "live");
    return live.length ? live : hands;
  });
  const present = new Set(contenders.flat());
  return {
    hands: contenders.flatMap((hands) => hands.slice(0, 1)),
    clashes: contenders.filter((hands) => hands.length > 1),
    deleted: all.filter((hand) => !present.has(hand)),
  };
});

/** The match as the rules see it. Scoring needs no names, but a check words its refusal with them. */
export const recordOf = (copy: Copy, players = copy.seated): Match => ({
  ...copy,
  players,
  hands: sheetOf(copy).hands,
});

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
    handsOf(copy).some((hand) => !comparePlaces(hand.place, place));
  return played ? comingPlace(copy, place) : place;
}

/** A free place just before this one. */
export const placeBefore = (copy: Copy, place: Place): Place =>
  placeBetween(placesBefore(copy, place).pop(), place);

/** The number that a hand in this place has, or would have, counted from 1. */
export const numberAt = (copy: Copy, place: Place): number => placesBefore(copy, place).length + 1;

export type HandDeal = Pick<CopyHand, "dealer" | "trump">;

/**
 * What a hand saved in this place is given. A deal stays with its place: a hand entered in place
 * of another keeps that one's, and what is noted waits for a new place.
 */
export function dealAt(copy: Copy, place: Place): HandDeal {
  if (isNewPlace(copy, place)) return { dealer: copy.next_dealer, trump: copy.next_trump };
  const earlier = handsOf(copy)
    .filter((hand) => !comparePlaces(hand.place, place))
    .reverse();
  return {
    dealer: earlier.find(({ dealer }) => dealer !== null)?.dealer ?? null,
    trump: earlier.find(({ trump }) => trump)?.trump ?? null,
  };
}

/** Whether this place comes after the sheet's hands, and no deleted hand has been in it. */
export const isNewPlace = (copy: Copy, place: Place): boolean =>
  isComing(copy, place) && handsOf(copy).every((hand) => comparePlaces(hand.place, place));

/** Whether a hand in this place comes after all those on the sheet. */
export const isComing = (copy: Copy, place: Place): boolean =>
  numberAt(copy, place) > placesOf(copy).length;

export const comingDealer = (copy: Copy): number =>
  dealAt(copy, comingPlace(copy)).dealer ?? dealers(recordOf(copy)).pop() ?? 0;

export const comingTrump = (copy: Copy): string | null => dealAt(copy, comingPlace(copy)).trump;

/** Who the stints say played each seat in this place. */
export const lineupAt = (copy: Copy, place: Place): string[] =>
  copy.seated.map(
    (holder, seat) =>
      copy.stints.find((stint) => stint.seat === seat && comparePlaces(place, stint.until) < 0)
        ?.person ?? holder,
  );

/** Who played each seat in this place. Someone whom old data has in two keeps the one they hold. */
export function playersAt(copy: Copy, place: Place): string[] {
  const lineup = lineupAt(copy, place);
  const isDoubled = (person: string, seat: number): boolean =>
    person !== copy.seated[seat] && lineup.indexOf(person) !== lineup.lastIndexOf(person);
  while (lineup.some(isDoubled)) {
    const seat = lineup.map(isDoubled).lastIndexOf(true);
    lineup[seat] = copy.seated[seat];
  }
  return lineup;
}

/** By seat, whose the result is: whoever played the last counted hand. Until then, the holders. */
export function creditedPlayers(copy: Copy): string[] {
  if (!copy.stints.length) return copy.seated;
  const { hands, finished } = standing(recordOf(copy));
  const last = placesOf(copy)
    .filter((_, at) => hands[at].counted)
    .pop();
  return finished && last ? playersAt(copy, last) : copy.seated;
}

/** What the hand said before, without a twin's echo of what it says now. */
export const historyOf = (hand: CopyHand): Version[] =>
  hand.corrections.filter(({ at, sides }) => at ?? playOf(sides) !== playOf(hand.sides));
