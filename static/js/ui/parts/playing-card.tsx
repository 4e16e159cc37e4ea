import type { JSX } from "preact";
import { type Card, JOKER, rankOf, suitOf } from "../../rules/cards";
import { cardName, suitSign } from "../cards";
import { RANK_NAMES } from "../wording";
import { _ } from "../words";
import { classes } from "./classes";
import * as css from "./playing-card.module.css";
import type { Attributes } from "./pressable";

type Props = Attributes<"button"> & {
  card?: Card;
  /** For a card whose suit is not known. */
  rank?: string;
  /** It stands in for another card. */
  wild?: boolean | undefined;
  size?: "small" | "medium" | "large";
  tilted?: boolean;
  chosen?: boolean | undefined;
  label?: string | undefined;
};

/** A button if it has `onClick`. */
export function PlayingCard(props: Props): JSX.Element {
  const { card, rank = rankOf(card ?? JOKER), wild, size, tilted, chosen, label, ...rest } = props;
  const suit = card && suitOf(card);
  const name = card || rank === JOKER ? cardName(card ?? JOKER) : _(RANK_NAMES[rank] ?? rank);
  const style = classes(
    css.card,
    size === "small" && css.small,
    size === "large" && css.large,
    (suit === "H" || suit === "D") && css.red,
    (wild || rank === JOKER) && css.wild,
    tilted && css.tilted,
    rest.class,
  );
  const face = (
    <>
      <b>{rank === JOKER ? "★" : rank}</b>
      {suit && <span>{suitSign(suit)}</span>}
    </>
  );
  return rest.onClick ? (
    <button type="button" aria-label={label ?? name} aria-pressed={chosen} {...rest} class={style}>
      {face}
    </button>
  ) : (
    <span role="img" aria-label={label ?? name} {...(rest as Attributes<"span">)} class={style}>
      {face}
    </span>
  );
}

/** Cards that overlap, as a meld lies on the table. They close up when room is short. */
export const Fan = (props: Attributes<"span">): JSX.Element => (
  <span {...props} class={classes(css.fan, props.class)} />
);
