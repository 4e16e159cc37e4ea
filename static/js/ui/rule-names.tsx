// House rules by their names at the table.
import type { JSX } from "preact";
import { type RuleName, ruleChanges, STANDARD } from "../rules/house";
import { formatPoints } from "../rules/points";
import type { HouseRules } from "../rules/records";
import { _, N_ } from "./words";

const NAMES: Record<RuleName, string> = {
  target: N_("Total that wins"),
  rubik_line: N_("Rubik at or below"),
  opening: N_("Points to open"),
  raised_opening: N_("Points to open, once raised"),
  raised_above: N_("Opening is raised above"),
  clean: N_("Clean canasta"),
  dirty: N_("Dirty canasta"),
  clean_twos: N_("Clean twos canasta"),
  dirty_twos: N_("Dirty twos canasta"),
  trump_factor: N_("Trump multiplies by"),
  going_out: N_("Going out"),
  fiy: N_("Each fiy played"),
  never_opened: N_("Never opened, per player"),
  pair_rounding: N_("The pair's halves"),
};

const ROUNDINGS: Record<string, string> = {
  exact: N_("Exact, to the quarter"),
  half: N_("Rounded up to a half"),
  whole: N_("Rounded up to a whole"),
};

export const ruleName = (name: RuleName): string => _(NAMES[name]);

export const ruleValue = (value: number | string): string =>
  typeof value === "string" ? _(ROUNDINGS[value]) : formatPoints(value);

/** A line for each rule that differs. */
export const ruleDifferences = (from: HouseRules, to: HouseRules): string[] =>
  (Object.keys(STANDARD) as RuleName[])
    .filter((name) => from[name] !== to[name])
    .map((name) => `${ruleName(name)}: ${ruleValue(from[name])} → ${ruleValue(to[name])}`);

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
