import type { JSX } from "preact";
import type { Copy } from "../ledger/copy";
import type { Place } from "../ledger/places";
import { playersAt } from "../ledger/sheet";
import { formatPoints } from "../rules/points";
import type { HouseRules, Side } from "../rules/records";
import { scoreSide } from "../rules/scoring";
import { namesOf, shortOf } from "./names";
import { figureName, joinNames } from "./phrases";
import { _ } from "./words";

interface Props {
  sides: Side[];
  names: string[];
  rules: HouseRules;
}

const row = (label: string, points: string, kind?: string): JSX.Element => (
  <tr class={kind}>
    <th scope="row">{label}</th>
    <td>{points}</td>
  </tr>
);

/** How each side's score adds up. */
export const Working = ({ sides, names, rules }: Props): JSX.Element => (
  <div class="workings">
    {sides
      .map((side) => scoreSide(side, names.length, rules))
      .map(({ side, items, score, share, halved }) => (
        <table class="working">
          <caption>{joinNames(side.seats, names)}</caption>
          <tbody>
            {items
              .filter(({ name }) => name !== "score")
              .map(({ name, count, points }) =>
                row(figureName(name) + (count > 1 ? ` ×${count}` : ""), formatPoints(points, true)),
              )}
            {row(_("Score"), formatPoints(score), "sum")}
            {halved && row(_("Each, halved"), formatPoints(share), "sum")}
          </tbody>
        </table>
      ))}
  </div>
);

export const workingOf = (copy: Copy, place: Place, sides: Side[]): JSX.Element => (
  <Working sides={sides} names={shortOf(namesOf(playersAt(copy, place)))} rules={copy.rules} />
);
