// Melds as they are read off the table: by rank and length, since suits change no card's points.
import { cardPoints, JOKER } from "../../../rules/cards";
import { countOf } from "../../../rules/melds";
import { sum } from "../../../rules/points";
import type { Canasta } from "../../../rules/records";
import {
  CANASTA_SIZE,
  CARD_COPIES,
  JOKER_COPIES,
  LAST_PLACE_TO_SLIDE,
} from "../../../rules/values";
import { RANKS, SUITS } from "../../../rules/values";

export const TWO = 2;
export const RANK_COPIES = CARD_COPIES * Object.keys(SUITS).length;

/** Ranks are places, from the low ace, 1, to the high ace. */
export interface CountedMeld {
  first: number;
  size: number;
  run: boolean;
  /** The index of the card that is a wild. */
  wild?: number | undefined;
  /** The wild was added beyond an end of the run. */
  lengthened?: boolean;
  /** The answers to the two questions; see `questionOf`. */
  trump?: boolean | undefined;
  late?: boolean;
}

export const rankAt = (place: number): string => RANKS[(place - 1) % RANKS.length];

export const rankPoints = (rank: string): number => cardPoints(rank === JOKER ? rank : `${rank}S`);

/** A wild is given as a joker, though it may be a two. */
const ranksOf = ({ first, size, run, wild }: CountedMeld): string[] =>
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

/** What a canasta's ranks do not show: whether it is in trump, and whether its two slid home late. */
export function questionOf(meld: CountedMeld): "trump" | "late" | undefined {
  const { first, size, run, wild, trump, late } = meld;
  if (size < CANASTA_SIZE || isTwos(meld)) return undefined;
  if (trump === undefined) return "trump";
  const mayHaveSlid = run && first <= TWO && first + size - 1 > LAST_PLACE_TO_SLIDE;
  return mayHaveSlid && wild === undefined && late === undefined ? "late" : undefined;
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
