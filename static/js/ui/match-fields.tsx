// The parts that a match's beginning shares with its settings and with the house rules.
import type { JSX } from "preact";
import type { TypedRules } from "../ledger/beginning";
import { BOUNDS, PAIR_ROUNDINGS, type RuleName, STANDARD } from "../rules/house";
import { type HouseRules, teams } from "../rules/records";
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
      <label key={side} class="field">
        <span>{joinNames(seats, players)}</span>
        <input
          name={`start-${side}`}
          autocomplete="off"
          placeholder={totals[side] === null ? "?" : "0"}
          value={totals[side] ?? ""}
          onInput={({ currentTarget }) => onChange(side, currentTarget.value)}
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
        <label key={name} class="field">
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
      <span>{ruleName("raised_stays")}</span>
      <select
        name="raised_stays"
        value={typed.raised_stays ?? String(Boolean(rules.raised_stays))}
        onChange={({ currentTarget }) => onChange({ ...typed, raised_stays: currentTarget.value })}
      >
        {[false, true].map((stays) => (
          <option value={String(stays)}>{ruleValue(stays)}</option>
        ))}
      </select>
    </label>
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
