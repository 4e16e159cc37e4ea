// Queries: hands that proper play cannot produce, but that the table may insist on.
import { openingFor } from "./house";
import { sum } from "./points";
import type { Hand, HouseRules } from "./records";
import { canastasOf, figure, fiysOf, isBare, soloOf, totalOf } from "./records";
import type { ScoredHand } from "./standings";
import { CANASTAS, CARD_POINTS, FIYS, LEAST_TABLE, MOST_CANASTAS, PACK_POINTS } from "./values";

/** `seats` is the side in question, or empty for the hand as a whole. */
export interface Query {
  code: string;
  seats: number[];
  facts: Record<string, number>;
}

/** `openings` holds each seat's threshold before this hand. */
function queries(hand: Pick<Hand, "sides">, openings: number[]): Query[] {
  const found: Query[] = [];
  const ask = (code: string, seats: number[] = [], facts = {}) =>
    found.push({ code, seats, facts });
  const { sides } = hand;
  const opened = sides.filter((side) => !isBare(side) && !side.never_opened);
  const cards = totalOf(opened, CARD_POINTS);
  if (cards > PACK_POINTS) ask("over_pack", [], { points: cards, most: PACK_POINTS });
  if (MOST_CANASTAS.some(([kinds, most]) => totalOf(opened, kinds) > most))
    ask("too_many_canastas");
  if (totalOf(sides, ["went_out"]) && !sides.some(isBare) && fiysOf(...sides) < FIYS)
    ask("out_before_fiys");
  for (const side of opened) {
    const { seats, table: points = 0 } = side;
    const least = sum(CANASTAS.map((kind) => figure(side, kind) * LEAST_TABLE[kind]));
    const opening = Math.min(...seats.map((seat) => openings[seat]));
    if (points < least) ask("table_too_low", seats, { points, least });
    if (points < opening) ask("below_opening", seats, { points, least: opening });
    if (side.went_out && !canastasOf(side)) ask("out_without_canasta", seats);
    if (side.went_out && seats.length === 1 && (side.hand || side.fiys_unplayed))
      ask("out_holding_cards", seats);
  }
  const solo = soloOf(hand);
  if (solo && !isBare(solo) && !fiysOf(solo)) ask("solo_without_fiy", solo.seats);
  return found;
}

/** A hand that is not counted has no queries. */
export function queriesOf({ hand, deciding, counted }: ScoredHand, rules: HouseRules): Query[] {
  const openings = deciding.map((total) => openingFor(rules, total));
  return counted ? queries(hand, openings) : [];
}

/** Bare scores that look like a slip of the thumb. A form asks about them; no standing holds them. */
export function slipsOf({ hand, counted }: ScoredHand, { target }: HouseRules): Query[] {
  const bare = counted ? hand.sides.filter(isBare) : [];
  return bare.flatMap((side) => {
    const { seats } = side;
    const points = figure(side, "score");
    if (points >= target) return [{ code: "score_too_high", seats, facts: { points } }];
    if (points < -PACK_POINTS) return [{ code: "score_too_low", seats, facts: { points } }];
    return [];
  });
}
