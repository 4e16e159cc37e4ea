import { sum } from "../rules/points";
import { refuseOver } from "../rules/problems";
import { CORRECTIONS_PER_HAND, CORRECTIONS_PER_MATCH, HANDS_PER_MATCH } from "../rules/values";
import type { Copy } from "./copy";

const corrections = ({ hands }: Copy): number[] => hands.map((hand) => hand.corrections.length);

const LIMITS: [reason: string, most: number, amount: (copy: Copy) => number][] = [
  ["too_many_hands", HANDS_PER_MATCH, ({ hands }) => hands.length],
  ["too_many_corrections", CORRECTIONS_PER_HAND, (copy) => Math.max(0, ...corrections(copy))],
  ["too_many_match_corrections", CORRECTIONS_PER_MATCH, (copy) => sum(corrections(copy))],
];

/** Refuses, before it is shown as saved, a change that takes a match past what a server holds. */
export function checkLimits(after: Copy, before: Copy): void {
  for (const [reason, most, amount] of LIMITS)
    if (amount(after) > amount(before)) refuseOver(most, amount(after), reason);
}
