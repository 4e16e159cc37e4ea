// The checker's answers.
import type { JSX } from "preact";
import type { Arrangement } from "../rules/arranging";
import type { Card } from "../rules/cards";
import { bonusOf, type IllegalMeld, inTrump, isLegal, type Meld } from "../rules/melds";
import type { Opening } from "../rules/opening";
import type { HouseRules } from "../rules/records";
import { HAND_SIZE } from "../rules/values";
import { ANSWERS, CANASTA_BONUSES, ILLEGAL_MELDS, MELD_KINDS, SLIDES } from "./wording";
import { _ } from "./words";

/** A clean run is one that can open, wild or not. A clean canasta has no wild at all. */
export function meldSummary(
  meld: Meld | IllegalMeld,
  trump: Card | null,
  rules: HouseRules,
): string {
  if (!isLegal(meld)) return _(ILLEGAL_MELDS[meld.reason]);
  const parts = [
    meld.can_open && !meld.canasta ? _(ANSWERS.clean_run) : _(MELD_KINDS[meld.kind]),
    _(ANSWERS.points, { points: meld.points }),
  ];
  if (meld.canasta) {
    const kind = meld.clean ? "clean" : "dirty";
    const message = CANASTA_BONUSES[inTrump(meld, trump) ? (`${kind}_trump` as const) : kind];
    parts.push(_(message, { bonus: bonusOf(meld, trump, rules) }));
  }
  return parts.join(" · ");
}

export const slideNote = (meld: Meld | IllegalMeld): string =>
  isLegal(meld) && meld.slide ? _(SLIDES[meld.slide]) : "";

export function verdict({ melds, opens }: Opening): string {
  if (!melds.every(isLegal)) return _(ANSWERS.illegal_meld);
  return opens ? _(ANSWERS.opens) : _(ANSWERS.does_not_open);
}

/** The verdict, with what is lacking. */
export function answer(opening: Opening): string {
  if (opening.opens || !opening.melds.every(isLegal)) return verdict(opening);
  const points = opening.needed - opening.points;
  if (opening.has_clean_run) return _(ANSWERS.lacks_points, { points });
  if (opening.has_points) return _(ANSWERS.lacks_run);
  return _(ANSWERS.lacks_both, { points });
}

export const cardCount = ({ opening, left }: Arrangement): number =>
  left.length + opening.melds.flatMap(({ cards }) => cards).length;

/** A player who may meld has drawn a card. */
export const isWholeHand = (laid: Arrangement): boolean => cardCount(laid) > HAND_SIZE;

/** With two or three players, the first to open must run out. `players` is 0 when unknown. */
export function goingFirst(laid: Arrangement, players: number): string {
  if (isWholeHand(laid) && laid.runs_out) return _(ANSWERS.runs_out);
  const text = isWholeHand(laid) ? _(ANSWERS.does_not_run_out) : _(ANSWERS.may_run_out);
  return players ? text : _(ANSWERS.with_two_or_three, { text });
}

const tick = (met: boolean, text: string): JSX.Element => <li>{`${met ? "✓" : "✗"} ${text}`}</li>;

/** The two things that an opening needs. */
export function Conditions({ opening }: { opening: Opening }): JSX.Element {
  const { has_clean_run, has_points, points, needed } = opening;
  return (
    <ul class="conditions">
      {tick(has_clean_run, has_clean_run ? _(ANSWERS.has_clean_run) : _(ANSWERS.no_clean_run))}
      {tick(has_points, _(ANSWERS.points_needed, { points, needed }))}
    </ul>
  );
}
