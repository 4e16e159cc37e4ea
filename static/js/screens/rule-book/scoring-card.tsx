import type { JSX } from "preact";
import { formatPoints } from "../../rules/points";
import type { HouseRules } from "../../rules/records";
import { weights } from "../../rules/scoring";
import { ACE, HIGH_CARD, LOW_CARD } from "../../rules/values";
import { ruleName } from "../kit/rule-names";
import { _ } from "../kit/words";

const row = (label: string, ...figures: number[]): JSX.Element => (
  <tr>
    <th scope="row">{label}</th>
    {figures.map((points) => (
      <td>
        <b>{formatPoints(points)}</b>
      </td>
    ))}
  </tr>
);

export function ScoringCard({ rules }: { rules: HouseRules }): JSX.Element {
  const worth = weights(rules);
  return (
    <section class="panel scoring-card">
      <h1>{_("Kanasta at a glance")}</h1>
      <table class="figures">
        <tbody>
          <tr>
            {[_("Canasta"), _("Plain"), _("In trump"), _("Of twos")].map((label) => (
              <th scope="col">{label}</th>
            ))}
          </tr>
          {row(_("Clean"), worth.clean, worth.clean_trump, worth.clean_twos)}
          {row(_("Dirty"), worth.dirty, worth.dirty_trump, worth.dirty_twos)}
        </tbody>
      </table>
      <table class="figures">
        <tbody>
          {(["fiy", "going_out", "never_opened"] as const).map((name) =>
            row(ruleName(name), rules[name]),
          )}
          {row(_("Cards 3–7"), LOW_CARD)}
          {row(_("8–K, 2, joker"), HIGH_CARD)}
          {row(_("Aces"), ACE)}
        </tbody>
      </table>
      <ul>
        <li>{_("Add the cards on the table; take off those left in hand.")}</li>
        <li>
          {_(
            "Opening takes a clean run and %(opening)s points, or %(raised_opening)s once your total is above %(raised_above)s.",
            rules,
          )}
        </li>
        <li>{_("%(target)s wins. A loser on %(rubik_line)s or less goes rubik.", rules)}</li>
      </ul>
    </section>
  );
}
