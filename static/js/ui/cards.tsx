// Playing cards by name.
import { type Card, isWild, rankOf, RANKS, type Suit, suitOf, SUITS } from "../rules/cards";
import { CARD_NAMES, RANK_NAMES, SUIT_NAMES } from "./wording";
import { _ } from "./words";

export const suitName = (suit: Suit): string => _(SUIT_NAMES[suit]);

/** The selector keeps phones from drawing it as an emoji. */
export const suitSign = (suit: Suit): string => `${SUITS[suit]}\ufe0e`;

export function cardName(card: Card): string {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  if (!suit) return _(CARD_NAMES.joker);
  return _(CARD_NAMES.card, { rank: _(RANK_NAMES[rank] ?? rank), suit: suitName(suit) });
}

/** Every card that can be the trump, suit by suit. */
export const trumpCards = (): Card[] =>
  Object.keys(SUITS)
    .flatMap((suit) => RANKS.map((rank) => rank + suit))
    .filter((card) => !isWild(card));
