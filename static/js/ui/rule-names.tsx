// House rules by their names at the table.
import type { JSX } from "preact";
import { RULE_NAMES, type RuleName, ruleChanges, STANDARD } from "../rules/house";
import { formatPoints } from "../rules/points";
import type { HouseRules } from "../rules/records";
import { HOUSE_RULES, PAIR_ROUNDINGS, RAISED_STAYS } from "./wording";
import { _ } from "./words";

export const ruleName = (name: RuleName): string => _(HOUSE_RULES[name]);

export function ruleValue(value: HouseRules[RuleName] | false): string {
  if (typeof value === "number") return formatPoints(value);
  if (typeof value === "string") return _(PAIR_ROUNDINGS[value]);
  return _(value ? RAISED_STAYS.true : RAISED_STAYS.false);
}

/** A line for each rule that differs. */
export const ruleDifferences = (from: HouseRules, to: HouseRules): string[] =>
  RULE_NAMES.filter((name) => from[name] !== to[name]).map(
    (name) => `${ruleName(name)}: ${ruleValue(from[name])} → ${ruleValue(to[name])}`,
  );

export const RuleChanges = ({ rules }: { rules: HouseRules }): JSX.Element => (
  <ul class="changes">
    {(Object.keys(ruleChanges(rules)) as RuleName[]).map((name) => (
      <li>
        {ruleName(name)}: <b>{ruleValue(rules[name])}</b>{" "}
        <small>{_("standard: %(value)s", { value: ruleValue(STANDARD[name]) })}</small>
      </li>
    ))}
  </ul>
);
