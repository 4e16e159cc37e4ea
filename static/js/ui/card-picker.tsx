// The keys that name a card: a suit, and then a rank.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { type Card, isWild, JOKER, RANKS, type Suit, SUITS } from "../rules/cards";
import * as css from "./card-picker.module.css";
import { suitName, suitSign } from "./cards";
import { classes } from "./parts/classes";
import { PlayingCard } from "./parts/playing-card";
import { Segmented } from "./parts/segmented";
import { _ } from "./words";

interface Props {
  onCard: (card: Card) => void;
  /** The suit that shows first. */
  suit?: string | null | undefined;
  /** A wild is never the trump, so it is not offered. */
  forTrump?: boolean;
  chosen?: Card | null | undefined;
}

const ALL_SUITS = Object.keys(SUITS) as Suit[];

export function CardPicker({ onCard, suit: first, forTrump, chosen }: Props): JSX.Element {
  const [suit, setSuit] = useState(ALL_SUITS.find((one) => one === first) ?? ALL_SUITS[0]);
  const cards = [...RANKS.map((rank) => rank + suit), JOKER];
  return (
    <div class={css.picker}>
      <Segmented
        class={css.suits}
        label={_("Suit")}
        value={suit}
        onValue={setSuit}
        options={ALL_SUITS.map((one) => ({
          value: one,
          label: suitSign(one),
          attributes: { "aria-label": suitName(one), "data-suit": one },
        }))}
      />
      <div class={classes(css.ranks, forTrump && css.naturals)}>
        {cards
          .filter((card) => !(forTrump && isWild(card)))
          .map((card) => (
            <PlayingCard
              key={card}
              card={card}
              data-card={card}
              chosen={forTrump ? card === chosen : undefined}
              onClick={() => onCard(card)}
            />
          ))}
      </div>
    </div>
  );
}

/** A screen of felt with the keys in a tray at its foot. On a laptop they stand side by side. */
export function FeltAndTray(props: {
  id: string;
  tray: JSX.Element;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div id={props.id} class={css.table}>
      <div class={css.cloth}>{props.children}</div>
      <div class={css.tray} data-surface="paper" data-tray>
        {props.tray}
      </div>
    </div>
  );
}
