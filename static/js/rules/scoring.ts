// A side's score for one hand, item by item.
import { sum } from "./points";
import { figure, type HouseRules, isBare, isHalved, type Side, type SideField } from "./records";
import { PAIR_ROUNDINGS } from "./values";

/** One line of the working. */
export interface Item {
  name: SideField;
  count: number;
  points: number;
}

/** `share` is what each of the side's players adds to their total. */
export interface SideScore {
  side: Side;
  items: Item[];
  score: number;
  share: number;
  halved: boolean;
}

export type Weighed = Exclude<SideField, "score" | "never_opened">;

/** What one of each figure is worth to a side that opened. */
export const weights = (rules: HouseRules): Record<Weighed, number> => ({
  clean: rules.clean,
  dirty: rules.dirty,
  clean_trump: rules.clean * rules.trump_factor,
  dirty_trump: rules.dirty * rules.trump_factor,
  clean_twos: rules.clean_twos,
  dirty_twos: rules.dirty_twos,
  fiys_played: rules.fiy,
  fiys_unplayed: 0,
  went_out: rules.going_out,
  table: 1,
  hand: -1,
});

export function scoreSide(side: Side, playerCount: number, rules: HouseRules): SideScore {
  const items = itemsOf(side, rules);
  const score = sum(items.map(({ points }) => points));
  const halved = isHalved(side, playerCount);
  return { side, items, score, share: halved ? half(score, rules) : score, halved };
}

function itemsOf(side: Side, rules: HouseRules): Item[] {
  if (isBare(side)) return [{ name: "score", count: 1, points: figure(side, "score") }];
  if (side.never_opened)
    return [{ name: "never_opened", count: 1, points: rules.never_opened * side.seats.length }];
  return (Object.entries(weights(rules)) as [Weighed, number][])
    .filter(([name]) => side[name])
    .map(([name, weight]) => ({
      name,
      count: name === "table" || name === "hand" ? 1 : figure(side, name),
      points: figure(side, name) * weight,
    }));
}

function half(score: number, rules: HouseRules): number {
  const step = PAIR_ROUNDINGS[rules.pair_rounding as keyof typeof PAIR_ROUNDINGS];
  // Adding 0 turns the −0 of a rounded −¼ into 0.
  return step ? Math.ceil(score / 2 / step) * step + 0 : score / 2;
}
