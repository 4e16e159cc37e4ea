// The parts that a match's beginning shares with its settings and with the house rules.
import type { JSX } from "preact";
import type { TypedRules } from "../../ledger/beginning";
import { BOUNDS, PAIR_ROUNDINGS, type RuleName, STANDARD } from "../../rules/house";
import { type Problem, Refused } from "../../rules/problems";
import { type HouseRules, teams } from "../../rules/records";
import { joinNames, refusal } from "../kit/phrases";
import { ruleName, ruleValue } from "../kit/rule-names";
import { _, N_ } from "../kit/words";

const ABOUT_A_TOTAL: Record<string, string> = {
  start_too_high: N_("%(name)s's total must be below %(target)s."),
  unreadable_number: N_("%(name)s's total, “%(text)s”, is not a number. Type it like 12,5."),
  bad_points: N_("%(name)s's total must be from %(low)s to %(high)s, in steps of %(step)s."),
};
const REASONS = {
  line_above_target: N_("Must be below the total that wins, %(target)s."),
  raised_below_opening: N_("Cannot be lower than the ordinary opening, %(opening)s."),
  long_note: N_("A note can have at most %(most)s characters."),
  bad_day: N_("This is not a date. Type it like 31.12.2026."),
};

function explain(problem: Problem): string {
  const [, field, name] = /^(start|rules)\.(.*)/.exec(problem.place.field ?? "") ?? [];
  if (field === "start")
    return refusal({ ...problem, facts: { ...problem.facts, name } }, ABOUT_A_TOTAL);
  return (field ? `${ruleName(name as RuleName)}: ` : "") + refusal(problem, REASONS);
}

/** The first thing that is wrong, in words. Anything but a refusal is thrown on. */
export function complaintOf(error: unknown): string {
  if (error instanceof Refused) return explain(error.problems[0]);
  throw error;
}

export const Complaint = ({ text }: { text: string }): JSX.Element | null =>
  text ? (
    <p
      class="notice error"
      role="alert"
      key={text}
      ref={(node) => node?.scrollIntoView({ block: "nearest" })}
    >
      {text}
    </p>
  ) : null;

interface TotalsProps {
  players: string[];
  totals: string[];
  onChange: (totals: string[]) => void;
}

/** One box for each side. */
export const TotalFields = ({ players, totals, onChange }: TotalsProps): JSX.Element => (
  <div class="pairs">
    {teams(players.length).map((seats, side) => (
      <label class="field">
        <span>{joinNames(seats, players)}</span>
        <input
          name={`start-${side}`}
          autocomplete="off"
          placeholder="0"
          value={totals[side] ?? ""}
          onInput={({ currentTarget }) =>
            onChange(Object.assign([...totals], { [side]: currentTarget.value }))
          }
        />
      </label>
    ))}
  </div>
);

interface RulesProps {
  rules: HouseRules;
  typed: TypedRules;
  onChange: (typed: TypedRules) => void;
}

export const RuleFields = ({ rules, typed, onChange }: RulesProps): JSX.Element => (
  <>
    <div class="pairs">
      {(Object.keys(BOUNDS) as RuleName[]).map((name) => (
        <label class="field">
          <span>
            {ruleName(name)} <small>{_("standard: %(value)s", { value: STANDARD[name] })}</small>
          </span>
          <input
            name={name}
            autocomplete="off"
            value={typed[name] ?? ruleValue(rules[name])}
            onInput={({ currentTarget }) => onChange({ ...typed, [name]: currentTarget.value })}
          />
        </label>
      ))}
    </div>
    <label class="field">
      <span>{ruleName("pair_rounding")}</span>
      <select
        name="pair_rounding"
        value={typed.pair_rounding ?? rules.pair_rounding}
        onChange={({ currentTarget }) => onChange({ ...typed, pair_rounding: currentTarget.value })}
      >
        {Object.keys(PAIR_ROUNDINGS).map((rounding) => (
          <option value={rounding}>{ruleValue(rounding)}</option>
        ))}
      </select>
    </label>
  </>
);
