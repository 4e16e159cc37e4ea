// The row under the table, for a match that does not start from zero under the usual rules.
import { BookOpen, SlidersHorizontal } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { phone } from "../../device/phone";
import type { TypedRules } from "../../ledger/beginning";
import { ruleChanges, STANDARD } from "../../rules/house";
import type { HouseRules } from "../../rules/records";
import { RuleFields, TotalFields } from "../../ui/match-fields";
import { href } from "../../ui/navigation";
import { writableGroup } from "../../ui/own-group";
import { Fold } from "../../ui/parts/fold";
import { List, Row } from "../../ui/parts/list";
import { _ } from "../../ui/words";
import type { SideStart } from "./choices";
import * as css from "./new-match.module.css";

interface Props {
  players: string[];
  starts: SideStart[];
  /** The group's rules, and what was typed over them. */
  house: HouseRules;
  rules: TypedRules;
  onTotal: (side: number, text: string) => void;
  onRules: (rules: TypedRules) => void;
}

const hasTotals = (starts: SideStart[]): boolean => starts.some(({ total }) => total !== "");

export const isChanged = (rules: TypedRules, starts: SideStart[]): boolean =>
  Object.keys(rules).length > 0 || hasTotals(starts);

function summary({ starts, house, rules }: Props): string {
  const target = rules.target === undefined ? house.target : rules.target.trim() || STANDARD.target;
  const hasOwnRules = Object.keys({ ...ruleChanges(house), ...rules }).length > 0;
  const parts = [
    _("Up to %(target)s", { target }),
    hasTotals(starts) ? _("from earlier totals") : _("from zero"),
    hasOwnRules && _("your own rules"),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** Opens by itself when it holds something, and is closed only by a tap. */
export function RulesAndTotals(props: Props): JSX.Element {
  const { players, starts, house, rules, onTotal, onRules } = props;
  const [open] = useState(isChanged(rules, starts));
  return (
    <Fold
      icon={SlidersHorizontal}
      title={_("Rules and earlier totals")}
      hint={summary(props)}
      open={open || undefined}
    >
      <h3 class={css.section}>{_("Carry totals over from paper")}</h3>
      {players.length ? (
        <TotalFields
          players={players}
          totals={starts.map(({ total }) => total)}
          onChange={onTotal}
        />
      ) : (
        <p class="hint">{_("Fill in the names first.")}</p>
      )}
      <h3 class={css.section}>{_("House rules")}</h3>
      {writableGroup() && phone.matches.size > 0 && (
        <List>
          <Row
            icon={BookOpen}
            title={_("Change the group's rules")}
            hint={_("What you change below is for this match alone.")}
            href={href("/group/rules")}
          />
        </List>
      )}
      <RuleFields rules={house} typed={rules} onChange={onRules} />
    </Fold>
  );
}
