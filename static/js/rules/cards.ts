// The pack: two decks and three jokers.
import { refuse } from "./problems";
import { ACE, CARD_COPIES, HIGH_CARD, JOKER_COPIES, LOW_CARD, RANKS, SUITS } from "./values";

export { RANKS, SUITS } from "./values";

/** A rank and a suit's letter, such as "10H". The joker has no suit. */
export type Card = string;
export type Suit = keyof typeof SUITS;

export const JOKER = "JK";
const LOW_RANKS = ["3", "4", "5", "6", "7"];

export const rankOf = (card: Card): string => (card === JOKER ? card : card.slice(0, -1));
export const suitOf = (card: Card): Suit | "" => (card === JOKER ? "" : (card.slice(-1) as Suit));
export const isWild = (card: Card): boolean => card === JOKER || rankOf(card) === "2";
export const copiesOf = (card: Card): number => (card === JOKER ? JOKER_COPIES : CARD_COPIES);

export function cardPoints(card: Card): number {
  const rank = rankOf(card);
  if (rank === "A") return ACE;
  return LOW_RANKS.includes(rank) ? LOW_CARD : HIGH_CARD;
}

/** "10♥" for "10H". */
export function cardFace(card: Card): string {
  const suit = suitOf(card);
  return suit ? rankOf(card) + SUITS[suit] : card;
}

/** Reads `10H`, `10♥` or `JK`, in either letter case. */
export function parseCard(text: string): Card {
  const card = text
    .trim()
    .toUpperCase()
    // Phones follow a suit with a selector that asks for its emoji or its text form.
    .replace(/\ufe0e|\ufe0f/g, "")
    .replace(/[♠♤]/, "S")
    .replace(/[♥♡]/, "H")
    .replace(/[♦♢]/, "D")
    .replace(/[♣♧]/, "C");
  if (card !== JOKER && !(RANKS.includes(rankOf(card)) && suitOf(card) in SUITS))
    refuse("bad_card", "unreadable_card", { text: text.slice(0, 40) });
  return card;
}

export function parseTrump(text: string): Card {
  const card = parseCard(text);
  if (isWild(card)) refuse("bad_card", "wild_trump", { text: card });
  return card;
}
