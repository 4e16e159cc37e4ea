// Whether some melds, laid together, open.
import { type Card, copiesOf, parseCard } from "./cards";
import { openingFor } from "./house";
import { countOf } from "./lists";
import { type IllegalMeld, isLegal, type Meld, readMeld } from "./melds";
import { sum } from "./points";
import { refuseOver } from "./problems";
import type { HouseRules } from "./records";
import { PACK_SIZE } from "./values";

export interface Opening {
  melds: (Meld | IllegalMeld)[];
  needed: number;
  /** Of the legal melds. */
  points: number;
  has_clean_run: boolean;
  has_points: boolean;
  opens: boolean;
}

export function parseMeld(text: string): Card[] {
  const words = text.split(/[\s,]+/).filter(Boolean);
  refuseOver(PACK_SIZE, words.length, "too_many_cards");
  return words.map(parseCard);
}

/** `total` is the player's total in the match, which sets the threshold. */
export function judgeOpening(laid: Card[][], total: number, rules: HouseRules): Opening {
  refuseOver(PACK_SIZE, laid.flat().length, "too_many_cards");
  const melds = laid.map((cards, index): Meld | IllegalMeld => {
    const used = laid.slice(0, index + 1).flat();
    const inPack = cards.every((card) => countOf(card, used) <= copiesOf(card));
    return inPack ? readMeld(cards) : { cards, reason: "too_many_copies" };
  });
  const legal = melds.filter(isLegal);
  const needed = openingFor(rules, total);
  const points = sum(legal.map((meld) => meld.points));
  const has_clean_run = legal.some((meld) => meld.can_open);
  const has_points = points >= needed;
  const opens = has_clean_run && has_points && melds.every(isLegal);
  return { melds, needed, points, has_clean_run, has_points, opens };
}
