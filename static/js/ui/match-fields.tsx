// The parts that a match's beginning shares with its settings and with the house rules.
import type { JSX } from "preact";
import type { TypedRules } from "../ledger/beginning";
import { BOUNDS, PAIR_ROUNDINGS, type RuleName, STANDARD } from "../rules/house";
import { type HouseRules, teams } from "../rules/records";
import { SelectField, TextField } from "./parts/field";
import { joinNames } from "./phrases";
import { ruleName, ruleValue } from "./rule-names";
import { _ } from "./words";

interface TotalsProps {
  players: string[];
  /** Null for one that is yet to be chosen. */
  totals: (string | null)[];
  onChange: (side: number, text: string) => void;
}

/** One box for each side. */
export const TotalFields = ({ players, totals, onChange }: TotalsProps): JSX.Element => (
  <div class="pairs">
    {teams(players.length).map((seats, side) => (
      <TextField
        key={side}
        label={joinNames(seats, players)}
        name={`start-${side}`}
        autocomplete="off"
        placeholder={totals[side] === null ? "?" : "0"}
        value={totals[side] ?? ""}
        onValue={(text) => onChange(side, text)}
      />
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
        <TextField
          key={name}
          label={ruleName(name)}
          hint={_("standard: %(value)s", { value: STANDARD[name] })}
          name={name}
          autocomplete="off"
          value={typed[name] ?? ruleValue(rules[name])}
          onValue={(text) => onChange({ ...typed, [name]: text })}
        />
      ))}
    </div>
    <SelectField
      label={ruleName("raised_stays")}
      name="raised_stays"
      value={typed.raised_stays ?? String(Boolean(rules.raised_stays))}
      options={[false, true].map((stays) => ({ value: String(stays), label: ruleValue(stays) }))}
      onValue={(stays) => onChange({ ...typed, raised_stays: stays })}
    />
    <SelectField
      label={ruleName("pair_rounding")}
      name="pair_rounding"
      value={typed.pair_rounding ?? rules.pair_rounding}
      options={Object.keys(PAIR_ROUNDINGS).map((value) => ({ value, label: ruleValue(value) }))}
      onValue={(rounding) => onChange({ ...typed, pair_rounding: rounding })}
    />
  </>
);
