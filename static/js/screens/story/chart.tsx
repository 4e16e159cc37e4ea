// Every side's total after each hand, against the lines that matter.
import type { JSX } from "preact";
import { formatPoints } from "../../rules/points";
import { type HouseRules, teams } from "../../rules/records";
import * as chart from "../../ui/chart.module.css";
import { _ } from "../../ui/words";
import * as css from "./chart.module.css";

const [LEFT, RIGHT, TOP, BOTTOM] = [42, 326, 12, 236];
const MOST_TICKS = 10;
const LABEL_HEIGHT = 13;
const MARKS = ["m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0", "m0-5 5 9h-10z", "m-4-4h8v8h-8z"];

/** `totals` holds every seat's total at the start and after each hand. */
export function Chart({ totals, rules }: { totals: number[][]; rules: HouseRules }): JSX.Element {
  const guides = [
    { style: chart.axis, value: 0 },
    { style: chart.guide, value: rules.raised_above },
    { style: css.rubik, value: rules.rubik_line },
    { style: css.target, value: rules.target },
  ];
  const values = [...guides.map(({ value }) => value), ...totals.flat()];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const last = Math.max(totals.length - 1, 1);
  const every = Math.ceil(last / MOST_TICKS);
  const x = (hand: number): number => LEFT + ((RIGHT - LEFT) * hand) / last;
  const y = (total: number): number => BOTTOM - ((BOTTOM - TOP) * (total - low)) / (high - low);
  let labelAt = Infinity;
  return (
    <svg
      class={chart.chart}
      data-chart
      viewBox="0 0 340 260"
      role="img"
      aria-label={_("Totals hand by hand. The same figures follow as a table.")}
    >
      {guides
        .sort((a, b) => a.value - b.value)
        .map(({ style, value }) => {
          labelAt = Math.min(y(value), labelAt - LABEL_HEIGHT);
          return [
            <line class={style} x1={LEFT} x2={RIGHT} y1={y(value)} y2={y(value)} />,
            <text x={LEFT - 8} y={labelAt + 4} text-anchor="end">
              {formatPoints(value)}
            </text>,
          ];
        })}
      {totals.map(
        (_row, hand) =>
          hand > 0 &&
          hand % every === 0 && (
            <text x={x(hand)} y={256} text-anchor="middle">
              {hand}
            </text>
          ),
      )}
      {teams(totals[0].length).map(([seat]) => {
        const points = totals.map((row, hand) => `${x(hand)},${y(row[seat])}`);
        return (
          <g class={`side-${seat}`}>
            <polyline class={seat === 2 ? css.third : undefined} points={points.join(" ")} />
            <path class={css.marks} d={points.map((point) => `M${point}${MARKS[seat]}`).join("")} />
          </g>
        );
      })}
    </svg>
  );
}
