// The best legal reading of some cards, or why there is none.
import { type Card, cardPoints, isWild, JOKER, rankOf, suitOf } from "./cards";
import { countOf } from "./lists";
import { sum } from "./points";
import type { HouseRules } from "./records";
import {
  CANASTA_SIZE,
  HIGH_ACE,
  LAST_PLACE_TO_SLIDE,
  NEARLY_ACE_TO_ACE,
  RANKS,
  SHORTEST_MELD,
} from "./values";

export type Kind = "run" | "set" | "twos";
export type Slide = "can_slide" | "too_late" | "dirty_if_late";
export type Reason =
  | "too_short"
  | "too_long"
  | "too_many_copies"
  | "too_many_wilds"
  | "too_many_jokers"
  | "mixed_suits"
  | "repeated_rank"
  | "wraps"
  | "gap";

/** `cards` lie in table order, with the wild, if any, at `wild_at`. */
export interface Meld {
  kind: Kind;
  cards: Card[];
  wild_at: number | null;
  /** A run's places go from the low ace, 1, to the high ace. */
  first_place: number;
  clean: boolean;
  points: number;
  canasta: boolean;
  /** A run with three natural cards in a row. */
  can_open: boolean;
  /** What can be said of a two of the run's own suit. */
  slide: Slide | null;
}

export interface IllegalMeld {
  cards: Card[];
  reason: Reason;
}

export const isLegal = (meld: Meld | IllegalMeld): meld is Meld => "kind" in meld;

/** Cards come in any order. Clean beats dirty, then a reading that can open wins. */
export function readMeld(cards: Card[]): Meld | IllegalMeld {
  if (cards.length < SHORTEST_MELD) return { cards, reason: "too_short" };
  const [best] = [...sets(cards), ...runs(cards)].sort(
    (one, other) =>
      Number(other.clean) - Number(one.clean) ||
      Number(other.can_open) - Number(one.can_open) ||
      Number(other.slide === "can_slide") - Number(one.slide === "can_slide") ||
      other.first_place - one.first_place,
  );
  return best ?? { cards, reason: whyNot(cards) };
}

export function inTrump({ kind, cards, wild_at }: Meld, trump: Card | null): boolean {
  if (!trump || kind === "twos") return false;
  const partOf = kind === "run" ? suitOf : rankOf;
  return partOf(naturalOf(cards, wild_at)) === partOf(trump);
}

export function bonusOf(meld: Meld, trump: Card | null, rules: HouseRules): number {
  if (!meld.canasta) return 0;
  if (meld.kind === "twos") return meld.clean ? rules.clean_twos : rules.dirty_twos;
  return (meld.clean ? rules.clean : rules.dirty) * (inTrump(meld, trump) ? rules.trump_factor : 1);
}

const naturalOf = (cards: Card[], wildAt: number | null): Card => cards[wildAt === 0 ? 1 : 0];

const meldOf = (kind: Kind, cards: Card[], wildAt: number | null, first = 0): Meld => ({
  kind,
  cards,
  wild_at: wildAt,
  first_place: first,
  clean: wildAt === null,
  points: sum(cards.map(cardPoints)),
  canasta: cards.length >= CANASTA_SIZE,
  can_open:
    kind === "run" &&
    (wildAt === null || Math.max(wildAt, cards.length - wildAt - 1) >= SHORTEST_MELD),
  slide: kind === "run" ? slideOf(cards, wildAt, first) : null,
});

function slideOf(cards: Card[], wildAt: number | null, first: number): Slide | null {
  const ownTwo = `2${suitOf(naturalOf(cards, wildAt))}`;
  if (countOf(ownTwo, cards) !== 1) return null;
  const pastTheEight = first + cards.length - 1 > LAST_PLACE_TO_SLIDE;
  if (wildAt === null) return pastTheEight ? "dirty_if_late" : null;
  if (cards[wildAt] !== ownTwo) return null;
  return pastTheEight ? "too_late" : "can_slide";
}

const naturalsOf = (cards: Card[]): Card[] => cards.filter((card) => !isWild(card));

function sets(cards: Card[]): Meld[] {
  const [rank = "2"] = naturalsOf(cards).map(rankOf);
  const naturals = cards.filter((card) => rankOf(card) === rank).sort();
  const wilds = cards.filter((card) => rankOf(card) !== rank);
  if (wilds.length > 1 || !wilds.every(isWild)) return [];
  const wildAt = wilds.length ? naturals.length : null;
  return [meldOf(rank === "2" ? "twos" : "set", [...naturals, ...wilds], wildAt)];
}

function runs(cards: Card[], lastPlace = HIGH_ACE): Meld[] {
  const [suit, another] = new Set(naturalsOf(cards).map(suitOf));
  if (!suit || another) return [];
  const found = [];
  for (let first = 1; first + cards.length - 1 <= lastPlace; first++) {
    const wanted = cards.map((_, index) => RANKS[(first + index - 1) % RANKS.length] + suit);
    const spare = [...cards];
    const gaps = wanted.flatMap((card, index) => {
      if (!spare.includes(card)) return [index];
      spare.splice(spare.indexOf(card), 1);
      return [];
    });
    if (gaps.length > 1 || !spare.every(isWild)) continue;
    const laid = wanted.map((card, index) => (index === gaps[0] ? spare[0] : card));
    found.push(meldOf("run", laid, gaps[0] ?? null, first));
  }
  return found;
}

function whyNot(cards: Card[]): Reason {
  const naturals = naturalsOf(cards);
  const ranks = naturals.map(rankOf);
  const oneRank = new Set(ranks).size === 1;
  if (!naturals.length)
    return countOf(JOKER, cards) < cards.length ? "too_many_jokers" : "too_many_wilds";
  if (new Set(naturals.map(suitOf)).size > 1) return oneRank ? "too_many_wilds" : "mixed_suits";
  if (cards.length > HIGH_ACE) return "too_long";
  const ownTwo = cards.includes(`2${suitOf(naturals[0])}`);
  const wilds = cards.length - naturals.length;
  const wildsWithoutAHome = ownTwo ? wilds - 1 : wilds;
  if (wildsWithoutAHome > 1 || oneRank) return "too_many_wilds";
  // A second ace has a place only in a run from ace to ace, or one that nearly is.
  const aces = cards.length >= NEARLY_ACE_TO_ACE ? 2 : 1;
  if (ranks.some((rank) => countOf(rank, ranks) > (rank === "A" ? aces : 1)))
    return "repeated_rank";
  if (turnsTheCorner(cards)) return "wraps";
  const hasCourtCard = ranks.some((rank) => ["J", "Q", "K"].includes(rank));
  const twoAtHome = ranks.includes("3") || (ranks.includes("A") && !hasCourtCard);
  return wilds > 1 && !twoAtHome ? "too_many_wilds" : "gap";
}

/** Whether this would be a run, with a natural card past the ace, if the ranks were a ring. */
const turnsTheCorner = (cards: Card[]): boolean =>
  runs(cards, 2 * RANKS.length).some((run) =>
    run.cards.some((card, index) => !isWild(card) && run.first_place + index > HIGH_ACE),
  );
