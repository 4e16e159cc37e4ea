// The checker's cards, and every tap as a function from one laying of them to the next.
import { same } from "../../ledger/order";
import { checkLoose } from "../../rules/arranging";
import type { Card } from "../../rules/cards";
import { without } from "../../rules/lists";
import { parseMeld } from "../../rules/opening";
import { refuseOver } from "../../rules/problems";
import { PACK_SIZE } from "../../rules/values";

/** With no `melds` the app arranges the `hand`. Otherwise the player is laying the last of them. */
export interface Cards {
  hand: Card[];
  melds: Card[][];
}

/** The cards now, then as they were before each tap that Undo can take back. */
export type Steps = Cards[];

export const NO_CARDS: Cards = { hand: [], melds: [] };

export type Tap = (cards: Cards) => Cards;

const MOST_STEPS = 200;

/** Melds that are parted by bars are the player's own. */
export function cardsFrom(typed: string): Cards {
  const melds = typed.split("|").map(parseMeld);
  return tidied(melds.length > 1 ? { hand: [], melds } : { hand: melds[0], melds: [] });
}

export function afterTap(steps: Steps, tap: Tap): Steps {
  const cards = tidied(tap(steps[0]));
  return same(cards, steps[0]) ? steps : [cards, ...steps].slice(0, MOST_STEPS);
}

export const undone = (steps: Steps): Steps => (steps.length > 1 ? steps.slice(1) : steps);

function tidied({ hand, melds }: Cards): Cards {
  checkLoose(hand);
  refuseOver(PACK_SIZE, melds.flat().length, "too_many_cards");
  return { hand, melds: melds.filter((meld, index) => meld.length || index === melds.length - 1) };
}

/** Into the meld that the player is laying, or else into the hand. */
export function addCard({ hand, melds }: Cards, card: Card): Cards {
  if (!melds.length) return { hand: [...hand, card], melds };
  const last = melds[melds.length - 1];
  return { hand: without(hand, [card]), melds: [...melds.slice(0, -1), [...last, card]] };
}

/** From the player's own meld back into the hand, or else out of the hand. */
export function takeCardBack({ hand, melds }: Cards, card: Card, index: number): Cards {
  if (!melds.length) return { hand: without(hand, [card]), melds };
  const rest = melds.map((meld, at) => (at === index ? without(meld, [card]) : meld));
  return { hand: [...hand, card], melds: rest };
}

/** Makes it the one that the player is laying. */
export function chooseMeld({ hand, melds }: Cards, index: number): Cards {
  const others = melds.filter((_, at) => at !== index);
  return { hand, melds: [...others, melds[index]] };
}

export const beginMeld: Tap = ({ hand, melds }) => ({ hand, melds: [...melds, []] });

export const gatherMelds: Tap = ({ hand, melds }) => ({
  hand: [...hand, ...melds.flat()],
  melds: [],
});
