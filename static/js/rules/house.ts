// The values that differ from one table to another.
import { spanProblems } from "./points";
import { type Problem, problem } from "./problems";
import type { HouseRules } from "./records";
import { BOUNDS, PAIR_ROUNDINGS, STANDARD as STANDARD_VALUES } from "./values";

export { BOUNDS, PAIR_ROUNDINGS } from "./values";

export type RuleName = keyof HouseRules;
export type RuleValue = NonNullable<HouseRules[RuleName]> | false;

export const STANDARD: HouseRules = STANDARD_VALUES;
export const RULE_NAMES = [...Object.keys(STANDARD), "raised_stays"] as RuleName[];

export function withRaisedStays(rules: HouseRules, stays: boolean): HouseRules {
  const changed: HouseRules = { ...rules, raised_stays: true };
  if (!stays) delete changed.raised_stays;
  return changed;
}

/** Every rule by name, with `false` for a reading that is off and so is not stored. */
export const ruleValues = (rules: HouseRules): [RuleName, RuleValue][] =>
  RULE_NAMES.map((name) => [name, rules[name] ?? false]);

/** The card points that a player with this total needs in order to open. */
export const openingFor = (rules: HouseRules, total: number): number =>
  total > rules.raised_above ? rules.raised_opening : rules.opening;

/** The values that differ from the standard game. */
export const ruleChanges = (rules: HouseRules): Partial<HouseRules> =>
  Object.fromEntries(
    RULE_NAMES.filter((name) => rules[name] !== STANDARD[name]).map((name) => [name, rules[name]]),
  );

export function ruleProblems(rules: HouseRules): Problem[] {
  const found = Object.entries(BOUNDS).flatMap(([name, span]) =>
    spanProblems(rules[name as keyof typeof BOUNDS], span, `rules.${name}`),
  );
  const roundings = Object.keys(PAIR_ROUNDINGS);
  if (!roundings.includes(rules.pair_rounding)) {
    const choices = roundings.join(", ");
    found.push(problem("bad_number", "bad_choice", { choices }, { field: "rules.pair_rounding" }));
  }
  return found;
}
