// The checker's answers, worded as in web/wording/melds.py.
import type { JSX } from "preact";
import type { Arrangement } from "../../rules/arranging";
import type { Card } from "../../rules/cards";
import { bonusOf, type IllegalMeld, inTrump, isLegal, type Meld } from "../../rules/melds";
import type { Opening } from "../../rules/opening";
import type { HouseRules } from "../../rules/records";
import { HAND_SIZE } from "../../rules/values";
import { _, N_ } from "../../ui/words";

const ILLEGAL = {
  too_short: N_("A meld needs at least three cards."),
  too_long: N_("A run has fourteen cards at most, ace to ace."),
  too_many_copies: N_("The pack has only two of each card, and three jokers."),
  too_many_wilds: N_("A meld can hold only one wild."),
  too_many_jokers: N_("A meld of twos can hold only one joker."),
  mixed_suits: N_("A run is all one suit, and a set is all one rank."),
  repeated_rank: N_("A run cannot hold the same card twice."),
  wraps: N_("A run cannot turn the corner from the king, past the ace, to the two."),
  gap: N_("The run has a gap that no wild fills."),
};
const KINDS = { run: N_("Run"), set: N_("Set"), twos: N_("Meld of twos") };
const CLEAN = [N_("clean canasta, +%(bonus)s"), N_("clean canasta in trump, +%(bonus)s")];
const DIRTY = [N_("dirty canasta, +%(bonus)s"), N_("dirty canasta in trump, +%(bonus)s")];
const SLIDES = {
  can_slide: N_("Until the run passes the eight, its two can slide home for a clean canasta."),
  too_late: N_("The run has passed the eight, so it can no longer make a clean canasta."),
  dirty_if_late: N_("The canasta is dirty if the two slid home after the run passed the eight."),
};

/** A clean run is one that can open, wild or not. A clean canasta has no wild at all. */
export function meldSummary(
  meld: Meld | IllegalMeld,
  trump: Card | null,
  rules: HouseRules,
): string {
  if (!isLegal(meld)) return _(ILLEGAL[meld.reason]);
  const parts = [
    meld.can_open && !meld.canasta ? _("Clean run") : _(KINDS[meld.kind]),
    _("%(points)s points", { points: meld.points }),
  ];
  if (meld.canasta) {
    const [plain, doubled] = meld.clean ? CLEAN : DIRTY;
    parts.push(_(inTrump(meld, trump) ? doubled : plain, { bonus: bonusOf(meld, trump, rules) }));
  }
  return parts.join(" · ");
}

export const slideNote = (meld: Meld | IllegalMeld): string =>
  isLegal(meld) && meld.slide ? _(SLIDES[meld.slide]) : "";

export function verdict({ melds, opens }: Opening): string {
  if (!melds.every(isLegal)) return _("You cannot open: a meld is not legal");
  return opens ? _("You can open") : _("You cannot open");
}

/** The verdict, with what is lacking. */
export function answer(opening: Opening): string {
  if (opening.opens || !opening.melds.every(isLegal)) return verdict(opening);
  const points = opening.needed - opening.points;
  if (opening.has_clean_run) return _("You cannot open: %(points)s short", { points });
  if (opening.has_points) return _("You cannot open: no clean run");
  return _("You cannot open: no clean run, and %(points)s short", { points });
}

export const cardCount = ({ opening, left }: Arrangement): number =>
  left.length + opening.melds.flatMap(({ cards }) => cards).length;

/** A player who may meld has drawn a card. */
export const isWholeHand = (laid: Arrangement): boolean => cardCount(laid) > HAND_SIZE;

/** With two or three players, the first to open must run out. `players` is 0 when unknown. */
export function goingFirst(laid: Arrangement, players: number): string {
  if (isWholeHand(laid) && laid.runs_out) return _("You run out too.");
  const text = isWholeHand(laid)
    ? _("Not as the first to open: you do not run out.")
    : _("The first to open must also run out. Give your whole hand to find out.");
  return players ? text : _("With two or three players: %(text)s", { text });
}

const tick = (met: boolean, text: string): JSX.Element => <li>{`${met ? "✓" : "✗"} ${text}`}</li>;

/** The two things that an opening needs. */
export function Conditions({ opening }: { opening: Opening }): JSX.Element {
  const { has_clean_run, has_points, points, needed } = opening;
  return (
    <ul class="conditions">
      {tick(has_clean_run, has_clean_run ? _("You have a clean run") : _("No clean run"))}
      {tick(has_points, _("%(points)s points, %(needed)s needed", { points, needed }))}
    </ul>
  );
}
