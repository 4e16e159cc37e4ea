// Playing cards, to look at and to tap.
import type { JSX } from "preact";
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

function face(card: Card): JSX.Element {
  const suit = suitOf(card);
  return (
    <>
      <b>{suit ? rankOf(card) : "★"}</b>
      {suit ? suitSign(suit) : <small>{card}</small>}
    </>
  );
}

interface Props {
  card: Card;
  /** It stands in for another card. */
  wild?: boolean;
}

const classOf = ({ card, wild }: Props): string =>
  `card${/[HD]$/.test(card) ? " red" : ""}${wild ? " wild" : ""}`;

export const PlayingCard = (props: Props): JSX.Element => (
  <span class={classOf(props)} role="img" aria-label={cardName(props.card)}>
    {face(props.card)}
  </span>
);

interface ButtonProps extends Props {
  onClick: () => void;
  label?: string;
  value?: string;
  chosen?: boolean;
}

export const CardButton = (props: ButtonProps): JSX.Element => (
  <button
    type="button"
    class={classOf(props)}
    value={props.value ?? props.card}
    aria-label={props.label ?? cardName(props.card)}
    aria-current={props.chosen || undefined}
    onClick={props.onClick}
  >
    {face(props.card)}
  </button>
);

/** Every card that can be the trump, suit by suit. */
export const trumpCards = (): Card[] =>
  Object.keys(SUITS)
    .flatMap((suit) => RANKS.map((rank) => rank + suit))
    .filter((card) => !isWild(card));
