// Melds as they are read off the table: by rank and length, since suits change no card's points.
import { cardPoints, JOKER } from "../../rules/cards";
import { countOf } from "../../rules/lists";
import { sum } from "../../rules/points";
import type { Canasta } from "../../rules/records";
import {
  CANASTA_SIZE,
  CARD_COPIES,
  JOKER_COPIES,
  LAST_PLACE_TO_SLIDE,
  RANKS,
  SUITS,
} from "../../rules/values";

const TWO = 2;
export const RANK_COPIES = CARD_COPIES * Object.keys(SUITS).length;

/** Ranks are places, from the low ace, 1, to the high ace. */
export interface CountedMeld {
  first: number;
  size: number;
  run: boolean;
  /** The index of the card that is a wild. */
  wild?: number | undefined;
  /** The wild was added beyond an end of the run, or to a set's six cards. */
  lengthened?: boolean | undefined;
  /** See `questionOf`. */
  trump?: boolean | undefined;
  late?: boolean;
}

export const rankAt = (place: number): string => RANKS[(place - 1) % RANKS.length];

/** "4–J ★", "K × 7" or "K × 6 + ★", which shows that the wild is one of the seven. */
export function meldFace(meld: CountedMeld): string {
  const { first, size, run, wild } = meld;
  const rank = rankAt(first);
  if (questionOf(meld) === "lengthened") return `${rank} ★`;
  if (run) return `${rank}–${rankAt(first + size - 1)}${wild === undefined ? "" : " ★"}`;
  return wild === undefined ? `${rank} × ${size}` : `${rank} × ${size - 1} + ★`;
}

export const rankPoints = (rank: string): number => cardPoints(rank === JOKER ? rank : `${rank}S`);

/** A wild is given as a joker, though it may be a two. */
export const ranksOf = ({ first, size, run, wild }: CountedMeld): string[] =>
  Array.from({ length: size }, (_, index) =>
    index === wild ? JOKER : rankAt(first + (run ? index : 0)),
  );

export const meldPoints = (meld: CountedMeld): number => sum(ranksOf(meld).map(rankPoints));

const isTwos = ({ first, run }: CountedMeld): boolean => !run && first === TWO;

export function canastaOf(meld: CountedMeld): Canasta | undefined {
  if (meld.size < CANASTA_SIZE) return undefined;
  const kind = meld.wild === undefined && !meld.late ? "clean" : "dirty";
  return isTwos(meld) ? `${kind}_twos` : meld.trump ? `${kind}_trump` : kind;
}

/** Each is named after the field of a meld that takes its answer. */
export type Question = "lengthened" | "trump" | "late";

const wildMayBeSeventh = ({ run, size, wild }: CountedMeld): boolean =>
  !run && wild !== undefined && size === CANASTA_SIZE - 1;

export const mayBeInTrump = (meld: CountedMeld): boolean =>
  meld.size >= CANASTA_SIZE && !isTwos(meld);

/** With a wild the canasta is dirty, however its two came home. */
export const mayHaveSlid = ({ first, size, run, wild }: CountedMeld): boolean =>
  run && wild === undefined && first <= TWO && first + size - 1 > LAST_PLACE_TO_SLIDE;

/** What the taps leave open, though a canasta's bonus depends on it. */
export function questionOf(meld: CountedMeld): Question | undefined {
  if (wildMayBeSeventh(meld) && meld.lengthened === undefined) return "lengthened";
  if (mayBeInTrump(meld) && meld.trump === undefined) return "trump";
  if (mayHaveSlid(meld) && meld.late === undefined) return "late";
  return undefined;
}

export function answered(meld: CountedMeld, question: Question, answer: boolean): CountedMeld {
  if (question === "lengthened" && answer)
    return { ...meld, size: meld.size + 1, wild: meld.size, lengthened: true };
  return { ...meld, [question]: answer };
}

export interface Excess {
  cards: string;
  count: number;
  most: number;
}

/** A kind of card of which more were counted than the pack has. */
export function excessOf(melds: CountedMeld[], left: string[]): Excess | undefined {
  const all = [...melds.flatMap(ranksOf), ...left];
  const jokers = countOf(JOKER, [...melds.filter(isTwos).flatMap(ranksOf), ...left]);
  const wilds = countOf(JOKER, all) + countOf(rankAt(TWO), all);
  return [
    ...RANKS.map((cards) => ({ cards, count: countOf(cards, all), most: RANK_COPIES })),
    { cards: "★", count: jokers, most: JOKER_COPIES },
    { cards: "2, ★", count: wilds, most: RANK_COPIES + JOKER_COPIES },
  ].find(({ count, most }) => count > most);
}
