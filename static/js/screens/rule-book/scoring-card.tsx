// Every figure of the game on one card, to read here or to send as a picture.
import type { JSX } from "preact";
import { JOKER } from "../../rules/cards";
import { type BOUNDS, STANDARD } from "../../rules/house";
import { formatPoints } from "../../rules/points";
import type { HouseRules } from "../../rules/records";
import { weights } from "../../rules/scoring";
import { ACE, HIGH_CARD, LOW_CARD } from "../../rules/values";
import { Panel } from "../../ui/parts/panel";
import { Fan, PlayingCard } from "../../ui/parts/playing-card";
import type { CardRow } from "../../ui/picture/card";
import { ShareButton } from "../../ui/sending/ways-out";
import { ruleName, ruleValue } from "../../ui/rule-names";
import { _ } from "../../ui/words";
import * as css from "./rule-book.module.css";

const cardValues = (): [names: string, points: number, ranks: string[]][] => [
  [_("Cards 3–7"), LOW_CARD, ["3", "7"]],
  [_("8–K, 2, joker"), HIGH_CARD, ["8", "K", "2", JOKER]],
  [_("Aces"), ACE, ["A"]],
];

const row = (names: string, points: number, detail?: string): CardRow => ({
  names,
  figure: formatPoints(points),
  detail,
});

function rowsOf(rules: HouseRules): CardRow[] {
  const worth = weights(rules);
  const rule = (name: keyof typeof BOUNDS, detail?: string): CardRow =>
    row(ruleName(name), rules[name], detail);
  const rarer = (trump: number, twos: number): string =>
    _("in trump %(trump)s, of twos %(twos)s", { trump, twos });
  const raised = rules.raised_stays
    ? _("%(raised_opening)s for good, once above %(raised_above)s", rules)
    : _("%(raised_opening)s with a total above %(raised_above)s", rules);
  return [
    rule("clean", rarer(worth.clean_trump, worth.clean_twos)),
    rule("dirty", rarer(worth.dirty_trump, worth.dirty_twos)),
    rule("fiy"),
    rule("going_out"),
    rule("never_opened"),
    rule("opening", raised),
    rule("target", _("rubik on %(rubik_line)s or less", rules)),
  ];
}

export function ScoringCard({ rules }: { rules: HouseRules }): JSX.Element {
  const [headline, values, rows] = [_("Scoring card"), cardValues(), rowsOf(rules)];
  const pictured = [...values.map(([names, points]) => row(names, points)), ...rows];
  const rounded = rules.pair_rounding !== STANDARD.pair_rounding;
  const footer = [
    _("Add the cards on the table; take off those left in hand."),
    rounded ? `${ruleName("pair_rounding")}: ${ruleValue(rules.pair_rounding)}` : "",
  ]
    .join(" ")
    .trim();
  return (
    <Panel id="card" class={css.scoringCard}>
      <div class={css.cardHeading}>
        <h2 tabIndex={-1}>{headline}</h2>
        <ShareButton
          kind="quiet"
          small
          subject={{ card: { headline, rows: pictured, footer, fileName: "kanasta" } }}
        />
      </div>
      <ul class={css.values}>
        {values.map(([names, points, ranks]) => (
          <li key={names}>
            <Fan role="img" aria-label={names}>
              {ranks.map((rank) => (
                <PlayingCard key={rank} rank={rank} size="small" />
              ))}
            </Fan>
            <b>{formatPoints(points)}</b> <small aria-hidden="true">{names}</small>
          </li>
        ))}
      </ul>
      <table class={css.figures}>
        <tbody>
          {rows.map(({ names, figure, detail }) => (
            <tr key={names}>
              <th scope="row">
                {names} <small>{detail}</small>
              </th>
              <td>{figure}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="hint">{footer}</p>
    </Panel>
  );
}
