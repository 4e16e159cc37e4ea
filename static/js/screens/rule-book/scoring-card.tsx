// Every figure of the game on one card, to read here or to send as a picture.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type BOUNDS, STANDARD } from "../../rules/house";
import { formatPoints } from "../../rules/points";
import type { HouseRules } from "../../rules/records";
import { weights } from "../../rules/scoring";
import { ACE, HIGH_CARD, LOW_CARD } from "../../rules/values";
import type { CardRow } from "../../ui/picture/card";
import { ShareCard } from "../../ui/picture/share-card";
import { ruleName, ruleValue } from "../../ui/rule-names";
import { _ } from "../../ui/words";

function rowsOf(rules: HouseRules): CardRow[] {
  const worth = weights(rules);
  const row = (names: string, points: number, detail?: string): CardRow => ({
    names,
    figure: formatPoints(points),
    detail,
  });
  const rule = (name: keyof typeof BOUNDS, detail?: string): CardRow =>
    row(ruleName(name), rules[name], detail);
  const rarer = (trump: number, twos: number): string =>
    _("in trump %(trump)s, of twos %(twos)s", { trump, twos });
  return [
    rule("clean", rarer(worth.clean_trump, worth.clean_twos)),
    rule("dirty", rarer(worth.dirty_trump, worth.dirty_twos)),
    rule("fiy"),
    rule("going_out"),
    rule("never_opened"),
    row(_("Cards 3–7"), LOW_CARD),
    row(_("8–K, 2, joker"), HIGH_CARD),
    row(_("Aces"), ACE),
    rule("opening", _("%(raised_opening)s with a total above %(raised_above)s", rules)),
    rule("target", _("rubik on %(rubik_line)s or less", rules)),
  ];
}

export function ScoringCard({ rules }: { rules: HouseRules }): JSX.Element {
  const [sending, setSending] = useState(false);
  const [headline, rows] = [_("Scoring card"), rowsOf(rules)];
  const rounded = rules.pair_rounding !== STANDARD.pair_rounding;
  const footer = [
    _("Add the cards on the table; take off those left in hand."),
    rounded ? `${ruleName("pair_rounding")}: ${ruleValue(rules.pair_rounding)}` : "",
  ]
    .join(" ")
    .trim();
  return (
    <section id="card" class="panel scoring-card">
      <h2 tabIndex={-1}>{headline}</h2>
      <table class="figures">
        <tbody>
          {rows.map(({ names, figure, detail }) => (
            <tr>
              <th scope="row">
                {names} <small>{detail}</small>
              </th>
              <td>
                <b>{figure}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>{footer}</p>
      <details class="fold" onToggle={({ currentTarget }) => setSending(currentTarget.open)}>
        <summary>{_("Send as a picture")}</summary>
        {sending && <ShareCard card={{ headline, rows, footer, fileName: "kanasta" }} />}
      </details>
    </section>
  );
}
